// The frame and the velocity written beside each node of a route.
#pragma once

#include "editor/compile/table/motion.h"
#include "editor/ui/graphics/view.h"

namespace phasewright::ui {

/// Where there is no room a caption is cut down to its frame, or left out; never that of `first`.
void draw_node_captions(const View& view, const model::Route& route, const compile::Motion& motion,
                        int fraction_bits, std::optional<int> first);

} // namespace phasewright::ui
