// Projects written as rows of text, and grids read back as text.
#pragma once

#include "editor/model/project.h"

namespace phasewright::testing {

using Rows = std::vector<std::string>;

/// A project with one phase, "fase1", of 32x32 tiles and this legend: `.` and `-` floor, `#` solid,
/// `^` hazard, `@` start, `E` exit, `>` `<` stairs, `*` item, `k` `D` red key and door, `j` `G`
/// blue key and door, `m` marker. Any other glyph is undeclared.
model::Project project_of(const Rows& rows);
/// Appends "fase2", "fase3" and so on.
model::Phase& add_phase(model::Project& project, const Rows& rows);

Rows rows_of(const model::Project& project, int phase = 0, int layer = 0);
model::TileId tile_of(const model::Project& project, std::string_view glyph);

} // namespace phasewright::testing
