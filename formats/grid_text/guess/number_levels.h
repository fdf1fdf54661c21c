// Finds the grids of separated numbers in a file.
#pragma once

#include "formats/grid_text/grid_text.h"

namespace phasewright::formats {

/// A line with no more numbers than this may be a size, a setting or a position.
inline constexpr int most_numbers_in_a_setting = 4;

std::vector<GridShape> find_number_levels(const TextFile& file);

} // namespace phasewright::formats
