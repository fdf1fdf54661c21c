#include "editor/app/gamepads.h"

#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

namespace phasewright::app {
namespace {

TEST(Gamepads, EachButtonOfGlfwGivesItsControl) {
    using session::Control;
    for (const auto& [button, control] : {std::pair(GLFW_GAMEPAD_BUTTON_DPAD_UP, Control::up),
                                          {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, Control::right},
                                          {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, Control::down},
                                          {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, Control::left},
                                          {GLFW_GAMEPAD_BUTTON_A, Control::fire},
                                          {GLFW_GAMEPAD_BUTTON_X, Control::fire},
                                          {GLFW_GAMEPAD_BUTTON_B, Control::take_back},
                                          {GLFW_GAMEPAD_BUTTON_START, Control::pause},
                                          {GLFW_GAMEPAD_BUTTON_BACK, Control::restart}}) {
        GLFWgamepadstate state{};
        state.buttons[button] = GLFW_PRESS;
        session::Gamepad pad;
        add_gamepad(pad, state);
        EXPECT_EQ(controls_of(pad, {}, true).to_ulong(), 1UL << static_cast<int>(control));
    }
}

TEST(Gamepads, OneThatRestsDoesNotHideAnother) {
    GLFWgamepadstate leaning{};
    leaning.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
    session::Gamepad pad;
    add_gamepad(pad, leaning);
    add_gamepad(pad, {});
    EXPECT_EQ(pad.stick, (Point{0, -1}));
}

} // namespace
} // namespace phasewright::app
