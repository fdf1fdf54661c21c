// A page played with keys, a gamepad and fingers.
#include "tests/support/desktop.h"
#include "tests/support/kind_projects.h"
#include "tests/web/game_in_browser.h"

namespace phasewright::testing {
namespace {

using ::testing::HasSubstr;
using WebControls = GameInBrowser;

TEST_F(WebControls, KeysWinALevelOfThePlatformerOnTheFrameThatItsReplayDoes) {
    constexpr std::array keys{"ArrowUp", "KeyD", "ArrowDown", "KeyA", "Space"};
    open_folder(sample_folder("platformer"));
    const formats::Replay replay = replay_in(sample_folder("platformer"));
    browser.click("#resume");
    Input before;
    for (const formats::HeldInput& held : replay.inputs) {
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const auto button = static_cast<Button>(i);
            if (held.input.holds(button) != before.holds(button)) {
                browser.key(keys[i], held.input.holds(button));
            }
        }
        before = held.input;
        refresh(held.frames);
    }
    EXPECT_THAT(text_of("#ending"), HasSubstr("meadow is done"));
    EXPECT_EQ(recording().inputs, replay.inputs);
}

TEST_F(WebControls, AGameIsWonOnTheBrowsersOwnClock) {
    browser.send("Page.removeScriptToEvaluateOnNewDocument", clock_script);
    open(project_of({"@*.E"}));
    browser.tap_key("Space");
    browser.key("ArrowRight", true);
    wait_until("the end", [&] { return !text_of("#ending").empty(); });
    EXPECT_EQ(text_of("#ending-title"), "You win");
    EXPECT_THAT(text_of("#counters"), HasSubstr("1/1"));
}

TEST_F(WebControls, TheSpeedIsTheSameOnEveryScreen) {
    open(project_of({"@.E"}));
    for (const int rate : {30, 60, 144}) {
        browser.tap_key("KeyR");
        refresh(2 * rate, rate);
        EXPECT_EQ(recording().frames, 120) << rate;
    }
    browser.tap_key("KeyR");
    for (int frame = 1; frame <= 12; ++frame) {
        refresh(1);
        EXPECT_EQ(recording().frames, frame) << "each refresh at 60 Hz plays one frame";
    }
}

TEST_F(WebControls, AKeyOrLeavingThePagePausesAndNoKeyStaysHeld) {
    open(project_of({"@.......E"}));
    refresh(10);
    EXPECT_EQ(recording().frames, 0) << "the title waits";
    browser.key("ArrowRight", true);
    refresh(8);
    browser.evaluate("dispatchEvent(new Event('blur'))");
    refresh(10);
    EXPECT_EQ(text_of("#note"), "Paused");
    browser.tap_key("KeyP");
    refresh(20);
    browser.tap_key("KeyP");
    refresh(10);
    EXPECT_EQ(recording().inputs,
              (std::vector<formats::HeldInput>{{Input::of(Button::right), 8}, {{}, 20}}));
    browser.click("#menu-restart");
    EXPECT_EQ(recording().frames, 0);
}

TEST_F(WebControls, AGamepadWorksTheMenuAndTheGame) {
    before_each_page(R"(
        window.pad = { connected: true, axes: [0, 0], buttons: [] };
        navigator.getGamepads = () => [null, pad];
        window.holdButton = (held) => {
            pad.buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === held }));
            refreshScreen(1, 60);
        };)");
    const auto tap = [&](int button) {
        browser.evaluate(fmt::format("holdButton({}), holdButton(), refreshScreen(4, 60)", button));
    };
    open(push_project({"@-$-."}));
    tap(0);
    tap(15);
    EXPECT_THAT(text_of("#counters"), HasSubstr("Moves\n1"));
    tap(1);
    EXPECT_THAT(text_of("#counters"), HasSubstr("Moves\n0"));
    tap(9);
    tap(13);
    EXPECT_EQ(browser.evaluate("document.activeElement.textContent"), "Restart");
    tap(0);
    browser.evaluate("pad.axes = [0.8, 0.5], refreshScreen(10, 60)");
    EXPECT_EQ(text_of("#ending-title"), "You win");
}

TEST_F(WebControls, TwoFingersRunAndJumpOnAPhoneHeldEitherWay) {
    for (const auto& [width, height] : {std::pair(390, 750), std::pair(844, 340)}) {
        SCOPED_TRACE(width);
        browser.set_screen(width, height, 3, true);
        open(platform_project({"......", "......", "@.#..E", "######"}));
        browser.click("#resume");
        const Point right = browser.place_in("#pad", {0.9, 0.5});
        browser.touch({right});
        refresh(30);
        EXPECT_EQ(text_of("#ending"), "") << "the wall is in the way";
        browser.touch({right, browser.place_in("#action")});
        refresh(90);
        browser.touch({});
        EXPECT_EQ(text_of("#ending-title"), "You win");
        EXPECT_EQ(browser.evaluate(R"({
            const areas = ["picture", "pad", "action", "pause", "counters"]
                .map((id) => document.getElementById(id).getBoundingClientRect());
            const overlap = (a, b) =>
                a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            areas.filter((a) => a.left < 0 || a.right > innerWidth || a.bottom > innerHeight ||
                                areas.some((b) => a !== b && overlap(a, b))).length;
        })"),
                  0);
    }
}

} // namespace
} // namespace phasewright::testing
