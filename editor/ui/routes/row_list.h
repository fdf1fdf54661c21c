// The compiled table, row by row.
#pragma once

#include "editor/ui/routes/route_context.h"

namespace phasewright::ui {

/// Fills the current window. Positions and speeds are shown in units.
void draw_row_list(const RouteContext& context);

} // namespace phasewright::ui
