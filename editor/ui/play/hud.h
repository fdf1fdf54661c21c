// The read-outs over a run, and the banner at its end.
#pragma once

#include "editor/session/play/play.h"
#include "editor/ui/base/rect.h"

namespace phasewright::ui {

/// One row: the phase, the time, and what the mode counts.
void draw_hud(const Rect& area, const session::Play& play, const session::Actions& actions);
/// What a script has said lately, along the top or the bottom of the area.
void draw_message(const Rect& area, const session::Run& run, bool at_top);
/// Says how a run or a level has ended, and what to press.
void draw_ending(const Rect& area, const session::Play& play, const session::Actions& actions,
                 bool at_top);

/// "2×" or "1/4×"
std::string speed_words(double speed);

} // namespace phasewright::ui
