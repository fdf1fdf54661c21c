// The cells of a tile layer as text: comma-separated, or base64 of bytes that may be compressed.
#pragma once

#include "formats/tiled/map.h"

#include <functional>
#include <span>
#include <string_view>

namespace phasewright::formats::tiled {

enum class Packing { csv, base64, zlib, gzip, zstd };

/// From the words of a layer's `encoding` and `compression`.
Result<Packing> packing_of(std::string_view encoding, std::string_view compression);

/// Exactly `count` cells. Memory grows with what the text really holds, up to `count` cells, so
/// neither a false size nor a compression bomb costs anything. Errors have no place.
Result<std::vector<Gid>> decode_layer_data(std::string_view text, Packing packing,
                                           std::size_t count);

/// The error for data that holds `found` cells where `count` are due.
Failure wrong_cell_count(std::size_t found, std::size_t count);

/// Fills in one row of a layer, so that a large one is never held whole.
using GidRows = std::function<void(int y, std::span<Gid> row)>;

/// A line for each row, as Tiled writes it. The size is not empty.
void append_layer_csv(std::string& text, CellSize size, const GidRows& rows);

} // namespace phasewright::formats::tiled
