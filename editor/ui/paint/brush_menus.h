// The toolbar's controls for the weights of the random mix, for named stamps, and for turning.
#pragma once

#include "editor/session/paint/painting.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

void draw_mix_menu(Shell& shell, session::Painting& painting);
void draw_stamp_menu(Shell& shell, session::Painting& painting);
/// The four buttons that flip and rotate. `feature` is "brush" or "select".
void turn_buttons(session::Session& session, const std::string& feature);

} // namespace phasewright::ui
