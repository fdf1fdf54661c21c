#include "formats/core/random.h"
#include "runtime/modes/snake.h"
#include "tests/runtime/text_game.h"

#include <deque>
#include <gtest/gtest.h>
#include <set>

namespace phasewright::runtime {
namespace {

using namespace testing;

Game snake_game(const std::vector<std::string>& rows) {
    return loaded(text_game(Mode::snake, {rows}));
}

TEST(Snake, MovesByItselfAndCannotReverse) {
    const State state = played(snake_game({"@.....", "*....."}), "L.L");
    EXPECT_EQ(state.walker.cell, (Cell{3, 0}));
    EXPECT_EQ(state.outcome, Outcome::playing);
}

TEST(Snake, KeepsTwoQuickTurnsInOrder) {
    const Game game = snake_game({".@...", "....*"});
    State state = played(game, "DL", 1);
    play(game, state, ".", 6);
    EXPECT_EQ(snake_body(game, state), (std::vector<Cell>{{1, 0}, {1, 1}, {0, 1}}));
}

TEST(Snake, TheBorderAWallASpriteOrItsBodyEndsTheGame) {
    EXPECT_EQ(played(snake_game({"*@."}), "..").cause, Cause::wall);
    EXPECT_EQ(played(snake_game({"*@.#."}), "..").cause, Cause::wall);

    formats::ExportedGame patrolled = text_game(Mode::snake, {{"*@..."}});
    add_table(patrolled.phases[0], {{.x = 56, .y = 8}});
    EXPECT_EQ(played(loaded(patrolled), "..").cause, Cause::sprite);

    const Game game = snake_game({"@.....", "......", ".....*"});
    State state = begin(game);
    state.snake.growth = 4;
    play(game, state, "..DLU");
    EXPECT_EQ(state.cause, Cause::body);
}

TEST(Snake, AFullBoardWins) {
    const Game game = snake_game({"@..", "..."});
    State state = begin(game);
    for (int lap = 0; lap < 10; ++lap) {
        play(game, state, "R.DL.U");
    }
    EXPECT_EQ(state.outcome, Outcome::won);
    EXPECT_EQ(state.snake.length, 6);
}

TEST(Snake, FoodAppearsOnEveryFreeReachableCellOfTheArenaAndNoOther) {
    formats::ExportedGame exported = text_game(Mode::snake, {{"......", ".@.#.#", "..^###"}});
    exported.phases[0].layers[0].cells[4] = 1;
    exported.phases[0].zones = {{"arena", {16, 16}, {80, 32}}};
    const Game game = loaded(exported);
    std::set<Cell> seen;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const State state = begin(game, {.seed = seed});
        seen.insert(state.snake.food.value_or(Cell{-1, -1}));
        EXPECT_EQ(state, begin(game, {.seed = seed}));
    }
    EXPECT_EQ(seen, (std::set<Cell>{{2, 1}, {1, 2}}));
}

TEST(Snake, GrowsOnFoodAsAPlainListOfCellsDoes) {
    const Game game = snake_game({"....", ".@..", "....", "...."});
    Random random{1};
    int meals = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        State state = begin(game, {.seed = seed});
        std::deque<Cell> body{{1, 1}};
        std::size_t length = 3;
        while (state.outcome == Outcome::playing) {
            const std::optional<Cell> food = state.snake.food;
            ASSERT_EQ(std::ranges::count(body, food), 0);
            ASSERT_EQ(snake_body(game, state), std::vector(body.begin(), body.end()));
            play(game, state, std::string_view("URDL").substr(random.below(4), 1));
            const Cell head = body.back() + step_of(state.walker.heading);
            length += head == food ? 1 : 0;
            if (body.size() == length) {
                body.pop_front();
            }
            const bool dies = !CellSize{4, 4}.contains(head) || std::ranges::count(body, head) > 0;
            ASSERT_EQ(state.outcome == Outcome::lost, dies);
            body.push_back(head);
        }
        meals += state.score;
    }
    EXPECT_GT(meals, 30);
}

} // namespace
} // namespace phasewright::runtime
