#include "editor/app/gamepads.h"

#include <GLFW/glfw3.h>
#include <cmath>

namespace phasewright::app {

void add_gamepad(session::Gamepad& all, const GLFWgamepadstate& state) {
    using session::PadButton;
    for (const auto& [index, button] : {std::pair(GLFW_GAMEPAD_BUTTON_A, PadButton::a),
                                        {GLFW_GAMEPAD_BUTTON_B, PadButton::b},
                                        {GLFW_GAMEPAD_BUTTON_X, PadButton::x},
                                        {GLFW_GAMEPAD_BUTTON_BACK, PadButton::back},
                                        {GLFW_GAMEPAD_BUTTON_START, PadButton::start},
                                        {GLFW_GAMEPAD_BUTTON_DPAD_UP, PadButton::up},
                                        {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, PadButton::down},
                                        {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, PadButton::left},
                                        {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, PadButton::right}}) {
        if (state.buttons[index] == GLFW_PRESS) {
            all.buttons.set(static_cast<std::size_t>(button));
        }
    }
    const Point stick{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
    if (std::hypot(stick.x, stick.y) > std::hypot(all.stick.x, all.stick.y)) {
        all.stick = stick;
    }
}

std::optional<session::Gamepad> read_gamepads() {
    std::optional<session::Gamepad> all;
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
        if (GLFWgamepadstate state; glfwGetGamepadState(id, &state) == GLFW_TRUE) {
            add_gamepad(all ? *all : all.emplace(), state);
        }
    }
    return all;
}

} // namespace phasewright::app
