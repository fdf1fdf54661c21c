// The system's gamepads, read through GLFW.
#pragma once

#include "editor/session/play/gamepad.h"

#include <optional>

struct GLFWgamepadstate;

namespace phasewright::app {

/// Adds what is held on one gamepad. Of two sticks, the one that leans further counts.
void add_gamepad(session::Gamepad& all, const GLFWgamepadstate& state);
/// All that are connected, as one. Nothing if there is none.
std::optional<session::Gamepad> read_gamepads();

} // namespace phasewright::app
