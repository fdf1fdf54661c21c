// Reads an orthogonal map of the Tiled editor, as TMX or JSON, with its tilesets and templates.
#pragma once

#include "formats/tiled/map.h"

namespace phasewright::formats::tiled {

/// Opens no picture. The paths in the result can be opened as they are.
Result<Map> read_map(const std::filesystem::path& path);

/// A few bytes of a map can stand for a whole layer, so the sum of its layers has its own limit.
Status check_cells_in_all_layers(std::int64_t cells, const Place& place = {});

} // namespace phasewright::formats::tiled
