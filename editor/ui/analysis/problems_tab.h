// The Problems tab: the verdict, each problem with its fix, and the switches of the overlays.
#pragma once

#include "editor/session/analysis/analysis.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

void draw_problems_tab(Shell& shell, session::Analysis& analysis);

} // namespace phasewright::ui
