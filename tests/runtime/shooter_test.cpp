#include "tests/runtime/text_game.h"

#include <gtest/gtest.h>

namespace phasewright::runtime {
namespace {

using namespace testing;
using formats::Op;

/// The ship begins at 40,88.
formats::ExportedGame shooter_with(std::vector<formats::Row> rows, int phases = 1) {
    const std::vector<std::string> sky{".....", ".....", ".....", ".....", ".....", "..@.#"};
    formats::ExportedGame exported = text_game(Mode::shooter, std::vector(phases, sky));
    add_table(exported.phases[0], std::move(rows));
    return exported;
}

constexpr formats::Row late_end{.frame = 1000, .op = Op::remove};

TEST(Shooter, TheShipMovesFreelyInThePlayAreaAndStopsAtWalls) {
    formats::ExportedGame exported = shooter_with({late_end});
    exported.phases[0].zones = {{"arena", {16, 48}, {64, 48}}};
    const Game game = loaded(exported);
    EXPECT_EQ(in_units(played(game, "LU", 1).shooter.ship), (Point{37, 85}));
    EXPECT_EQ(in_units(played(game, "LU", 50).shooter.ship), (Point{24, 56}));
    EXPECT_EQ(in_units(played(game, "R", 50).shooter.ship), (Point{60, 88}));
}

TEST(Shooter, AShotFreesItsSpritesSlotUntilTheNextSpawn) {
    const Game game = loaded(shooter_with({{.x = 40, .y = 8},
                                           {.frame = 30, .op = Op::turn, .x = 40, .y = 8, .vy = 5},
                                           {.frame = 31, .op = Op::event, .event = 0},
                                           {.frame = 60, .x = 8, .y = 8},
                                           late_end}));
    State state = played(game, "F", 1);
    play(game, state, ".", 58);
    EXPECT_FALSE(state.table.sprites[0].live);
    EXPECT_EQ(state.score, 100);
    EXPECT_EQ(state.lives, 3);
    play(game, state, ".", 1);
    EXPECT_TRUE(state.table.sprites[0].live);
}

TEST(Shooter, AShotReachesASpriteAboveThePlayArea) {
    formats::ExportedGame exported = shooter_with({{.x = 40, .y = 8}, late_end});
    exported.phases[0].zones = {{"arena", {0, 64}, {80, 32}}};
    EXPECT_EQ(played(loaded(exported), "F", 20).score, 100);
}

TEST(Shooter, AFastShotPassesThroughNothing) {
    formats::ExportedGame exported = shooter_with({{.x = 40, .y = 50}, late_end});
    exported.play.shot_speed = 70;
    EXPECT_EQ(played(loaded(exported), "F", 1).score, 100);
}

TEST(Shooter, AFireEventShootsAtWhereThePlayerIs) {
    const Game game = loaded(
        shooter_with({{.x = 8, .y = 8}, {.frame = 1, .op = Op::event, .event = 0}, late_end}));
    EXPECT_EQ(played(game, ".", 60).lives, 2);
    State dodging = played(game, ".", 2);
    play(game, dodging, "L", 58);
    EXPECT_EQ(dodging.lives, 3);
}

TEST(Shooter, EachHitTakesALifeAndShieldsTheShipForAWhile) {
    const State state = played(loaded(shooter_with({{.x = 40, .y = 88}, late_end})), ".", 500);
    EXPECT_EQ(state.cause, Cause::sprite);
    EXPECT_EQ(state.lives, 0);
    EXPECT_EQ(state.frame, 1 + 2 * 91);
}

TEST(Shooter, APhaseEndsWhenItsTableDoesAndTheLastOneWins) {
    formats::ExportedGame exported = shooter_with({{}, {.frame = 20, .op = Op::remove}}, 2);
    add_table(exported.phases[1], {{}, {.frame = 30, .op = Op::remove}});
    const Game game = loaded(exported);
    EXPECT_EQ(played(game, ".", 19).phase, 0);
    EXPECT_EQ(played(game, ".", 20).phase, 1);
    const State end = played(game, ".", 100);
    EXPECT_EQ(end.outcome, Outcome::won);
    EXPECT_EQ(end.frame, 50);
}

} // namespace
} // namespace phasewright::runtime
