// The largest input that Phasewright accepts. Readers check these before they allocate.
#pragma once

#include "formats/core/error.h"

#include <cstdint>

namespace phasewright::limits {

inline constexpr int cells_per_side = 65'535;
inline constexpr std::int64_t cells_per_phase = std::int64_t{8192} * 8192;
inline constexpr int tiles = 65'535;
inline constexpr int phases = 10'000;
inline constexpr int sprites_per_phase = 100'000;
inline constexpr int rows_per_table = 8'000'000;
inline constexpr int units_per_tile_side = 4096;
inline constexpr int pixels_per_picture_side = 8192;
inline constexpr std::int64_t bytes_per_file = std::int64_t{400} << 20;
inline constexpr int bytes_per_script = 256 << 10;

// Other names for the same limits, which released programs use.
inline constexpr int cells_a_side = cells_per_side;
inline constexpr std::int64_t cells_a_phase = cells_per_phase;
inline constexpr int sprites_a_phase = sprites_per_phase;
inline constexpr int rows_a_table = rows_per_table;
inline constexpr int units_a_tile_side = units_per_tile_side;
inline constexpr int pixels_a_picture_side = pixels_per_picture_side;
inline constexpr std::int64_t bytes_a_file = bytes_per_file;

/// Refuses a grid with no cells or with more than the limits allow.
Status check_grid_size(std::int64_t width, std::int64_t height, const Place& place = {});

} // namespace phasewright::limits
