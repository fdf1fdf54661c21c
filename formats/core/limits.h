// The largest input that Phasewright accepts. Readers check these before they allocate.
#pragma once

#include "formats/core/error.h"

#include <cstdint>

namespace phasewright::limits {

inline constexpr int cells_a_side = 65'535;
inline constexpr std::int64_t cells_a_phase = std::int64_t{8192} * 8192;
inline constexpr int tiles = 65'535;
inline constexpr int phases = 10'000;
inline constexpr int sprites_a_phase = 100'000;
inline constexpr int rows_a_table = 8'000'000;
inline constexpr int units_a_tile_side = 4096;
inline constexpr int pixels_a_picture_side = 8192;
inline constexpr std::int64_t bytes_a_file = std::int64_t{400} << 20;

/// Refuses a grid with no cells or with more than the limits allow.
Status check_grid_size(std::int64_t width, std::int64_t height, const Place& place = {});

} // namespace phasewright::limits
