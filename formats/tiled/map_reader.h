// Reads an orthogonal map of the Tiled editor, as TMX or JSON, with its tilesets and templates.
#pragma once

#include "formats/tiled/map.h"

namespace phasewright::formats::tiled {

/// Opens no picture. The paths in the result can be opened as they are.
Result<Map> read_map(const std::filesystem::path& path);

} // namespace phasewright::formats::tiled
