// The Timeline tab during a run: its controls, and a track on which to drag back and forth.
#pragma once

#include "editor/session/play/play.h"

namespace phasewright::ui {

/// Fills the current window.
void draw_rewind_bar(session::Session& session, session::Play& play);

} // namespace phasewright::ui
