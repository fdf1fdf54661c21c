// Finds a side view that is mostly air, whose empty lines are rows and part nothing.
#pragma once

#include "formats/grid_text/grid_text.h"
#include "formats/grid_text/guess/line_facts.h"

#include <optional>
#include <span>

namespace phasewright::formats {

/// No value unless the file, titles and settings aside, is sparse rows over one ground.
std::optional<GridShape> open_air_level(std::span<const LineFacts> lines);

} // namespace phasewright::formats
