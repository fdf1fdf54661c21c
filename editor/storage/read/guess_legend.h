// Guesses what the glyphs of another game mean, and how it is played.
#pragma once

#include "editor/model/project.h"

#include <filesystem>

namespace phasewright::storage {

/// What the glyph stands for in most games.
Role customary_role(const std::string& glyph);

/// Guesses the rules, the cell size, and each tile's role and picture, from the grids and from the
/// game's files in and around `root`. It only reads them.
void guess_legend(model::Project& project, const std::filesystem::path& root);
/// Phases with no stairs between them are levels.
void guess_progress(model::Project& project);
/// The tile that the eraser should leave. It is one that the grids hold.
model::TileId guess_empty(const model::Project& project);
/// The tiles with a role, and the empty one: `"#" solid, "@" start, "." empty`.
std::string legend_summary(const model::Project& project);

} // namespace phasewright::storage
