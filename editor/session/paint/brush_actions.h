// The actions that turn the brush, set its modes, and keep it as a named stamp.
#pragma once

#include "editor/session/paint/painting.h"

namespace phasewright::session {

void add_brush_actions(Session& session, Painting& painting);

/// One of the four ways to turn a stamp or a selection, which share their keys.
struct Turn {
    const char* id;
    const char* verb;
    const char* manner;
    const char* key;
    model::Flip flip;
};
inline constexpr std::array<Turn, 4> turns{{
    {"flip_x", "Flip", "Left to Right", "X", model::flip_across},
    {"flip_y", "Flip", "Upside Down", "Y", model::flip_upside_down},
    {"rotate_left", "Rotate", "Left", "Shift+Z", model::quarter_turn_left},
    {"rotate_right", "Rotate", "Right", "Z", model::quarter_turn_right},
}};

} // namespace phasewright::session
