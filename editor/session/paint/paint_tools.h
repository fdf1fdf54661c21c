// The tools that paint: each gives a shape, and the brush gives the ink.
#pragma once

#include "editor/session/paint/painting.h"

namespace phasewright::session {

/// Brush, eraser, line, rectangle, ellipse and fill.
std::vector<std::unique_ptr<Tool>> make_paint_tools(Session& session, Painting& painting);

} // namespace phasewright::session
