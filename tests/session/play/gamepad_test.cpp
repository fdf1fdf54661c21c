#include "editor/session/play/play.h"
#include "tests/support/kind_projects.h"

#include <gtest/gtest.h>

namespace phasewright::session {
namespace {

class PlayWithGamepad : public ::testing::Test {
protected:
    Host host_with_gamepad() {
        Host host;
        host.gamepad = [this] { return pad; };
        return host;
    }
    void start(model::Project project) {
        session.open(std::move(project), {});
        session.run("play.start");
    }
    void wait(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            session.update(session.now() + 1.00001 / 60);
        }
    }
    void hold(PadButton button, int frames) {
        pad->buttons.set(static_cast<std::size_t>(button));
        wait(frames);
        pad->buttons.reset();
        wait(1);
    }
    const runtime::State& state() const { return play.run()->state(); }

    std::optional<Gamepad> pad = Gamepad();
    Session session{host_with_gamepad()};
    Toolbox toolbox{session};
    Playhead playhead{session};
    Play play{session, toolbox, playhead, [] { return true; }};
};

TEST_F(PlayWithGamepad, TheStickRunsWhileAButtonJumps) {
    start(testing::platform_project({"......", "......", "@.#..E", "######"}));
    pad->stick = {0.9, 0.1};
    wait(30);
    EXPECT_FALSE(play.over());
    hold(PadButton::a, 90);
    EXPECT_EQ(state().outcome, runtime::Outcome::won);
}

TEST_F(PlayWithGamepad, ButtonsMoveTakeBackPauseAndRestart) {
    start(testing::push_project({"@--$-."}));
    hold(PadButton::right, 1);
    hold(PadButton::right, 1);
    EXPECT_EQ(state().moves, 2);
    hold(PadButton::b, 5);
    EXPECT_EQ(state().moves, 1);
    hold(PadButton::start, 5);
    EXPECT_TRUE(play.paused());
    hold(PadButton::start, 5);
    EXPECT_TRUE(play.running());
    hold(PadButton::back, 1);
    EXPECT_EQ(state().moves, 0);
}

TEST_F(PlayWithGamepad, UnpluggingReleasesOnlyWhatNoKeyHolds) {
    start(testing::project_of({"@.......E"}));
    pad->stick = {1, 0};
    toolbox.press_key({"Right"});
    wait(8);
    pad.reset();
    wait(8);
    toolbox.release_key({"Right"});
    wait(30);
    EXPECT_EQ(state().walker.cell, (Cell{2, 0}));
}

TEST_F(PlayWithGamepad, TheWindowWakesToReadItOnlyDuringARun) {
    start(testing::project_of({"@.E"}));
    play.pause();
    wait(1);
    EXPECT_TRUE(session.wake_time());
    pad.reset();
    wait(1);
    EXPECT_FALSE(session.wake_time());
    pad.emplace();
    play.stop();
    wait(1);
    EXPECT_FALSE(session.wake_time());
}

TEST(GamepadStick, RestsInTheMiddleAndDoesNotFlickerAtALimit) {
    const HeldControls up = 1U << static_cast<int>(Control::up);
    const HeldControls right = 1U << static_cast<int>(Control::right);
    EXPECT_EQ(controls_of({{0.4, 0}}, {}, true), HeldControls());
    EXPECT_EQ(controls_of({{0.4, 0}}, right, true), right);
    EXPECT_EQ(controls_of({{0.3, 0}}, right, true), HeldControls());
    EXPECT_EQ(controls_of({{0.65, -0.7}}, {}, true), up | right);
    EXPECT_EQ(controls_of({{0.65, -0.7}}, {}, false), up);
    EXPECT_EQ(controls_of({{0.65, -0.7}}, right, false), right);
}

} // namespace
} // namespace phasewright::session
