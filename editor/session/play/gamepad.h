// What a gamepad means to a game, in the editor and in a web page.
#pragma once

#include "formats/core/input.h"

#include <bitset>

namespace phasewright::session {

/// What a player can ask for. The first five are the game's buttons, in their order.
enum class Control : std::uint8_t { up, right, down, left, fire, take_back, pause, restart };
constexpr auto words_of(Control) {
    return std::array{"up", "right", "down", "left", "fire", "take_back", "pause", "restart"};
}
/// Indexed by Control.
using HeldControls = std::bitset<words_of(Control{}).size()>;

/// Numbered as in the standard gamepad of web browsers, and named as on an Xbox controller.
enum class PadButton : std::uint8_t {
    a = 0,
    b = 1,
    x = 2,
    back = 8,
    start = 9,
    up = 12,
    down = 13,
    left = 14,
    right = 15
};

struct Gamepad {
    /// The left stick, from -1 to 1, with y downward.
    Point stick;
    /// Indexed by PadButton.
    std::bitset<16> buttons;
};

/// `before` is what the last call gave: a stick that rests near a limit must not flicker. Without
/// `diagonals` the stick gives one direction at most.
HeldControls controls_of(const Gamepad& pad, HeldControls before, bool diagonals);

} // namespace phasewright::session
