#include "runtime/kinds/kind.h"
#include "runtime/rules/cells.h"
#include "tests/analysis/judging.h"
#include "tests/support/rule_projects.h"

namespace phasewright::analysis {
namespace {

using testing::platform_project;
using testing::project_of;
using testing::push_project;
using testing::Rows;

/// A game with behaviours, in which each letter of U, R, D and L is one move.
class Walk {
public:
    explicit Walk(const model::Project& project)
        : game_(game_of(testing::with_behaviours(project))) {}
    explicit Walk(std::initializer_list<std::string> rows) : Walk(project_of(rows)) {}

    /// Gives the phase as it is then, with `@` for the player.
    Rows after(std::string_view moves) {
        for (const char letter : moves) {
            const auto button = static_cast<Button>(std::string_view("URDL").find(letter));
            hold(game_, state, {button}, game_.rules().step_frames);
            do {
                hold(game_, state, {}, game_.rules().step_frames);
            } while (state.script.slide && state.outcome == runtime::Outcome::playing);
        }
        return rows();
    }
    Rows after_holding(std::initializer_list<Button> buttons, int frames) {
        hold(game_, state, buttons, frames);
        return rows();
    }

private:
    Rows rows() const {
        EXPECT_EQ(state.script.error.value_or(Error{}).message, "");
        const CellSize size = game_.phases[state.phase].size;
        const Cell player = runtime::kind_of(game_.rules()).player_cell(game_, state);
        Rows shown(size.height);
        model::for_each_cell(size, [&](Cell cell) {
            const formats::TileIndex tile = runtime::top_at(game_, state, {state.phase, cell}).tile;
            shown[cell.y] += cell == player ? "@" : game_.exported.legend[tile].glyph;
        });
        return shown;
    }

    runtime::Game game_;

public:
    runtime::State state = runtime::begin(game_);
};

TEST(Behaviours, ASwitchOpensItsGateAndClosesItAgain) {
    Walk walk({"/@|."});
    EXPECT_EQ(walk.after("R"), Rows{"/@|."});
    EXPECT_EQ(walk.after("L"), Rows{"/@.."});
    EXPECT_EQ(walk.after("L"), Rows{"/@|."});
    EXPECT_EQ(walk.after("LRR"), Rows{"/..@"});
    EXPECT_EQ(Walk({"/|@", "..."}).after("DLLU"), (Rows{"/..", "@.."}));
}

TEST(Behaviours, APlateHoldsItsGateOpenUnderThePlayerOrABlock) {
    Walk walk({"._@B_.", "...|.."});
    EXPECT_EQ(walk.after("L"), (Rows{".@.B_.", "......"}));
    EXPECT_EQ(walk.after("R"), (Rows{"._@B_.", "...|.."}));
    EXPECT_EQ(walk.after("R"), (Rows{"._.@B.", "......"}));
    EXPECT_EQ(walk.after("LLR"), (Rows{"._@.B.", "......"}));
    EXPECT_EQ(walk.after("RRL"), (Rows{"._.@_B", "...|.."}));
}

TEST(Behaviours, ABlockStopsAtAWallAnotherBlockAndTheEdge) {
    EXPECT_EQ(Walk({"@B.#"}).after("RRR"), Rows{".@B#"});
    EXPECT_EQ(Walk({"@BB."}).after("R"), Rows{"@BB."});
    EXPECT_EQ(Walk({"@B-."}).after("RRRL"), Rows{".@-B"});
}

TEST(Behaviours, TeleportersLeadToEachOther) {
    Walk walk({"@T#T."});
    EXPECT_EQ(walk.after("R"), Rows{".T#@."});
    EXPECT_EQ(walk.after("RL"), Rows{".@#T."});
}

TEST(Behaviours, IceAndConveyorsCarryThePlayer) {
    EXPECT_EQ(Walk({"@~~~.."}).after("R"), Rows{".~~~@."});
    EXPECT_EQ(Walk({"@~~#", "..~."}).after("RD"), (Rows{".~~#", "..@."}));
    EXPECT_EQ(Walk({"@...", "}}.."}).after("D"), (Rows{"....", "}}@."}));
    EXPECT_EQ(Walk({".}@"}).after("L"), Rows{".}@"});
}

TEST(Behaviours, AOneWayPassageAndACrumblingFloorAllowNoWayBack) {
    EXPECT_EQ(Walk({"@)."}).after("RRL"), Rows{".)@"});
    Walk walk({"@%."});
    EXPECT_EQ(walk.after("RR"), Rows{".^@"});
    walk.after("L");
    EXPECT_EQ(walk.state.cause, runtime::Cause::hazard);
}

TEST(Behaviours, AChaserTakesOneStepForTwoAndItsTouchLoses) {
    Walk walk({"@....C"});
    EXPECT_EQ(walk.after("RR"), Rows{"..@.C."});
    walk.after("RR");
    EXPECT_EQ(walk.state.outcome, runtime::Outcome::lost);
    EXPECT_EQ(walk.state.script.message, "The chaser has caught you.");
}

TEST(Behaviours, ASignShowsItsText) {
    Walk walk({"@?"});
    EXPECT_EQ(walk.after("R"), Rows{"@?"});
    EXPECT_EQ(walk.state.script.message, "Hello!");
}

TEST(Behaviours, DoorwaysLeadToTheNextRoomAndBackWhereNothingHasBeenUndone) {
    model::Project project = project_of({"####", "B.@O", "####"});
    testing::add_phase(project, {"###", "###", "O.#", "###"});
    Walk walk(project);
    EXPECT_EQ(walk.after("R"), (Rows{"###", "###", "O@#", "###"}));
    EXPECT_EQ(walk.after("L"), (Rows{"####", "B.@O", "####"}));
}

TEST(Behaviours, ADoorwayWithNoRoomBeyondIsAnExitOnlyInAGameOfLevels) {
    const auto outcome = [](Progression progress, Goal goal) {
        model::Project project = project_of({"*@O"});
        project.settings.edit().play.progress = progress;
        project.settings.edit().play.goal = goal;
        Walk walk(project);
        walk.after("R");
        return walk.state.outcome;
    };
    EXPECT_EQ(outcome(Progression::floors, Goal::exit), runtime::Outcome::playing);
    EXPECT_EQ(outcome(Progression::levels, Goal::exit), runtime::Outcome::won);
    EXPECT_EQ(outcome(Progression::levels, Goal::collect_then_exit), runtime::Outcome::playing);
}

TEST(BehavioursInPush, ABoxHoldsAPlateAndIsStoppedByAGate) {
    EXPECT_EQ(Walk(push_project({"@$_-", "|--."})).after("R"), (Rows{"-@$-", "---."}));
    Walk walk(push_project({"/@$|."}));
    EXPECT_EQ(walk.after("R"), Rows{"/@$|."});
    walk.after("LRR");
    EXPECT_EQ(walk.state.outcome, runtime::Outcome::won);
}

TEST(BehavioursInPlatform, SwitchesBlocksAndTeleportersWorkFromTheSide) {
    Walk gate(platform_project({"/.@.|.", "######"}));
    EXPECT_EQ(gate.after_holding({Button::right}, 60)[0], "/..@|.");
    EXPECT_EQ(gate.after_holding({Button::left}, 60)[0], "/@....");
    EXPECT_EQ(
        Walk(platform_project({"@B..#", "###.#", "#####"})).after_holding({Button::right}, 90),
        (Rows{"...@#", "###B#", "#####"}));
    EXPECT_EQ(Walk(platform_project({"@T#T..", "######"})).after_holding({Button::right}, 60)[0],
              ".T#T.@");
}

TEST(BehavioursInPlatform, FloorsCarryThePlayerAndCrumbleBehindThem) {
    EXPECT_EQ(Walk(platform_project({".@....", "......", "#}}}##"})).after_holding({}, 90)[1],
              "....@.");
    EXPECT_EQ(Walk(platform_project({"@....", "#%%##"})).after_holding({Button::right}, 60),
              (Rows{"....@", "#..##"}));
    Walk ice(platform_project({"@.....", "#~~~##"}));
    ice.after_holding({Button::right}, 8);
    EXPECT_EQ(ice.after_holding({}, 90)[0], "....@.");
}

} // namespace
} // namespace phasewright::analysis
