// The web player's own decisions, with no browser.
#include "editor/web/player.h"

#include "editor/compile/game_compiler.h"
#include "tests/support/kind_projects.h"

#include <gtest/gtest.h>

namespace phasewright::testing {
namespace {

using session::Control;

class WebPlayer : public ::testing::Test {
protected:
    /// As a new visit does, it keeps the progress of the last.
    void visit(const model::Project& project) {
        const std::string kept = player ? web::write_progress(player->progress()) : "not JSON";
        player.emplace(std::make_shared<const runtime::Game>(compile::playable_game(project)->game),
                       web::read_progress(kept));
        player->update(now);
        player->set_paused(false);
    }
    void wait(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            player->update(now += 1.0 / 60);
        }
    }
    void hold(Control control, int frames) {
        player->press("key", control);
        wait(frames);
        player->release("key");
    }
    const runtime::State& state() const { return player->run().state(); }

    std::optional<web::Player> player;
    double now = 0;
};

model::Project key_above_door(const std::string& first_floor) {
    model::Project project = project_of({first_floor});
    add_phase(project, {"<DE"});
    add_phase(project, {"@.E"});
    return project;
}

TEST_F(WebPlayer, AFloorBeginsAgainWithTheKeysThatItWasReachedWith) {
    visit(key_above_door("@k>"));
    EXPECT_FALSE(player->is_open(1));
    EXPECT_TRUE(player->is_open(2)) << "no stairs lead there";
    hold(Control::right, 16);

    visit(key_above_door("@k>"));
    wait(30);
    EXPECT_EQ(state().frame, 16);
    EXPECT_TRUE(player->is_open(1));
    hold(Control::right, 4);
    player->restart();
    hold(Control::right, 16);
    EXPECT_EQ(state().outcome, runtime::Outcome::won);
    EXPECT_EQ(player->run().replay().phase, "fase1") << "the replay has the whole way";
    player->restart();
    EXPECT_EQ(state().phase, 0);
}

TEST_F(WebPlayer, AFloorBeginsAfreshWhenTheWayToItHasChanged) {
    visit(key_above_door("@k>"));
    hold(Control::right, 16);
    visit(key_above_door("@#>"));
    EXPECT_EQ(state().phase, 1);
    EXPECT_EQ(state().frame, 0);
}

TEST_F(WebPlayer, AKeyRestartsOnlyOnceTheEndHasBeenSeen) {
    visit(project_of({"@^"}));
    hold(Control::right, 8);
    hold(Control::left, 30);
    EXPECT_EQ(state().outcome, runtime::Outcome::lost);
    hold(Control::fire, 1);
    EXPECT_EQ(state().frame, 1);
}

TEST_F(WebPlayer, ASnakeWaitsForAKeyAndKeepsItsRecord) {
    model::Project project = project_of({"@*......"});
    add_phase(project, {"@......."});
    project.settings.edit().play.mode = Mode::snake;
    project.settings.edit().play.progress = Progression::levels;
    visit(project);
    wait(30);
    EXPECT_EQ(state().frame, 0);
    hold(Control::right, 8);
    visit(project);
    EXPECT_EQ(player->record(0), 1);
    EXPECT_TRUE(player->is_open(1)) << "with no target score, the first level has no end";
}

} // namespace
} // namespace phasewright::testing
