// Which piece of a 16- or 47-piece block a cell shows, given which neighbours join it.
#pragma once

#include "editor/model/legend.h"

namespace phasewright::pipeline {

/// The steps to a cell's neighbours, clockwise from north. A mask has bit i set when the
/// neighbour at step i joins the cell.
inline constexpr std::array<Cell, 8> eight_steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The tile's own setting, which counts only when its picture is in a sheet.
model::AutoTiling tiling_of(const model::Tile& tile);
/// The tile's picture and then its alternatives, with no weight below 0. Empty if it has none.
std::vector<model::Variant> variants_of(const model::Tile& tile);

int piece_count(model::AutoTiling tiling);
/// For 16 pieces, north 1 + east 2 + south 4 + west 8. For 47, a corner counts only when both
/// edges beside it do, and the masks that remain are numbered in rising order.
int piece_for(model::AutoTiling tiling, std::uint8_t mask);
/// Where a piece lies in the sheet, from the top left of its block.
Cell piece_cell(model::AutoTiling tiling, int piece);

} // namespace phasewright::pipeline
