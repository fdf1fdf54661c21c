// The text for a level that does not exist yet, modelled on one that does. Its rows are only
// there to be replaced by `write_levels`.
#pragma once

#include "formats/grid_text/grid_text.h"

namespace phasewright::formats {

/// Rows and nothing else, for a grid with no model.
GridText plain_level(Separator separator, std::string_view line_end);

/// A file of its own with the model's header, line ends and separators.
GridText level_like(const GridText& model);

/// The collection with one more level after its `last`, titled like the others. The earlier levels
/// stay on their lines. `count` is how many it had.
GridText level_after(const TextFile& collection, const GridShape& before_last,
                     const GridShape& last, int count);

} // namespace phasewright::formats
