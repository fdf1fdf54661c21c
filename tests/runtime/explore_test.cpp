#include "runtime/controls.h"
#include "runtime/scene.h"
#include "tests/runtime/text_game.h"

#include <gtest/gtest.h>

namespace phasewright::runtime {
namespace {

using namespace testing;
using formats::Op;

Game explore_game(const std::vector<std::vector<std::string>>& phases, Goal goal = Goal::exit) {
    formats::ExportedGame exported = text_game(Mode::explore, phases);
    exported.play.goal = goal;
    return loaded(exported);
}

TEST(Explore, AGlideTakesStepFramesAndCannotBeStopped) {
    const Game game = explore_game({{"@.."}});
    State state = played(game, "R", 1);
    for (const int x : {12, 16, 20, 24, 24}) {
        EXPECT_EQ(player_centre(game, state).x, x * fine_unit);
        step(game, state, {});
    }
    EXPECT_EQ(state.walker.cell, (Cell{1, 0}));
}

TEST(Explore, SolidCellsAndTheEdgeStopThePlayer) {
    const Game game = explore_game({{"@.#.", "...."}});
    EXPECT_EQ(played(game, "ULRRR").walker.cell, (Cell{1, 0}));
    EXPECT_EQ(played(game, "DDDRRRRRR").walker.cell, (Cell{3, 1}));
}

TEST(Explore, RolesCountOnEveryLayer) {
    formats::ExportedGame exported = text_game(Mode::explore, {{"@.."}});
    exported.phases[0].layers.push_back({.name = "roof", .file = "roof.txt", .cells = {0, 0, 1}});
    EXPECT_EQ(played(loaded(exported), "RRR").walker.cell, (Cell{1, 0}));
}

TEST(Explore, AHazardKillsOnTheFrameThatTheBoxEntersIt) {
    const State state = played(explore_game({{"@^", ".."}}), "R");
    EXPECT_EQ(state.cause, Cause::hazard);
    EXPECT_EQ(state.frame, 1);
    EXPECT_EQ(played(explore_game({{"@^", ".."}}), "DR").outcome, Outcome::playing);
}

TEST(Explore, BoxesThatOnlyTouchDoNotCollide) {
    // The player's box ends at x = 14, and the sprite's begins 4 units before its position.
    formats::ExportedGame exported = text_game(Mode::explore, {{"@..."}});
    add_table(exported.phases[0], {{.x = 28, .y = 8, .vx = -1}});
    const Game game = loaded(exported);
    EXPECT_EQ(played(game, ".", 10).outcome, Outcome::playing);
    const State hit = played(game, ".", 30);
    EXPECT_EQ(hit.cause, Cause::sprite);
    EXPECT_EQ(hit.frame, 11);
}

TEST(Explore, AKeyOpensEveryDoorOfItsGroupAndNoOther) {
    const Game game = explore_game({{"k@DDG."}});
    EXPECT_EQ(played(game, "RRRR").walker.cell.x, 1);
    EXPECT_EQ(played(game, "LRRRRRR").walker.cell.x, 3);
}

TEST(Explore, StairsLeadAwayAndArrivingDoesNotSendThePlayerBack) {
    const Game game = explore_game({{"@*>"}, {".<."}});
    State state = played(game, "RR");
    EXPECT_EQ(state.phase, 1);
    EXPECT_EQ(state.clock(), 0);
    play(game, state, "..R");
    EXPECT_EQ(state.phase, 1);
    play(game, state, "L");
    EXPECT_EQ(state.phase, 0);
    EXPECT_EQ(state.walker.cell.x, 2);
    EXPECT_EQ(state.clock(), 0);
    play(game, state, "LL");
    EXPECT_EQ(state.items, 1) << "what was taken stays taken";
    EXPECT_TRUE(is_gone(game, state, game.exported.phases[0].things[1]));
}

TEST(Explore, EachGoalIsMetOnItsOwnFrame) {
    struct Case {
        Goal goal;
        const char* keys;
        int frame;
    };
    for (const Case& one : {Case{Goal::exit, "RRLL", 4}, Case{Goal::collect, "RRLL", 8},
                            Case{Goal::collect_then_exit, "RRLL", 12}}) {
        const State state = played(explore_game({{"@E*"}}, one.goal), one.keys);
        EXPECT_EQ(state.outcome, Outcome::won) << word_for(one.goal);
        EXPECT_EQ(state.frame, one.frame) << word_for(one.goal);
    }
    EXPECT_EQ(played(explore_game({{"@>"}, {"<E"}}), "RR").outcome, Outcome::won);
}

TEST(Explore, SurvivingMeansOutlivingTheTableOrASetTimeWhereItRepeats) {
    formats::ExportedGame exported = text_game(Mode::explore, {{"@..."}});
    exported.play.goal = Goal::survive;
    exported.play.survive_seconds = 2;
    for (const auto& [period, end] : {std::pair(0, 25), std::pair(40, 120)}) {
        add_table(exported.phases[0],
                  {{.period = period, .x = 50}, {.frame = 25, .period = period, .op = Op::remove}});
        const State state = played(loaded(exported), ".", 200);
        EXPECT_EQ(state.outcome, Outcome::won);
        EXPECT_EQ(state.frame, end);
    }
}

TEST(Explore, WithNoStartPlayBeginsOnAFreeCell) {
    const Game game = explore_game({{"###.", "#^##", "####"}});
    EXPECT_EQ(begin(game).walker.cell, (Cell{3, 0}));
    EXPECT_EQ(game.phases[0].start_kind, StartKind::free_cell);
    EXPECT_EQ(explore_game({{"#"}}).phases[0].start_kind, StartKind::no_free_cell);
}

TEST(Explore, TheCameraFollowsAndStaysInsideThePhase) {
    const Game game = explore_game({{"@........."}});
    const auto left_edge = [&](int x) {
        return camera_box(game, game.phases[0], centre_of({16, 16}, {x, 0}), {4, 3}).left /
               fine_unit;
    };
    EXPECT_EQ(left_edge(0), 0);
    EXPECT_EQ(left_edge(5), 56);
    EXPECT_EQ(left_edge(9), 96);
}

TEST(Explore, ATapDuringAGlideIsNotLost) {
    const Game game = explore_game({{"@.", ".."}});
    State state = begin(game);
    Controls controls;
    controls.tap(Button::right);
    controls.tap(Button::down);
    for (int frame = 0; frame < 20; ++frame) {
        step(game, state, controls.next(game, state));
    }
    EXPECT_EQ(state.walker.cell, (Cell{1, 1}));
}

} // namespace
} // namespace phasewright::runtime
