// Draws a phase's routes over a picture of it.
#pragma once

#include "editor/model/phase.h"
#include "formats/image.h"

namespace phasewright::pipeline {

/// Each route is a line with a dot on each node, a larger one on the first, and an arrowhead
/// halfway along each leg. `unit` is the pixels in one unit.
void draw_routes(formats::Image& image, const model::Phase& phase, Point unit);

} // namespace phasewright::pipeline
