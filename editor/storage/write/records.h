// What the TOML files should say about a project whose grids all have their files.
#pragma once

#include "editor/storage/read/shapes.h"
#include "editor/storage/schema/project_file.h"

namespace phasewright::storage {

ProjectFile project_file_of(const model::Project& project);

/// `level_files` has the text of each grid file by its path. A shape is recorded only if that text
/// alone would give another; what `old` recorded stays while it is true, or if there is no text.
PhaseFile phase_file_of(const model::Legend& legend, const model::Phase& phase,
                        const std::map<std::string, LevelFile>& level_files, const PhaseFile& old);

/// Brings what `file` records of one grid's shape into line with the grid's text. `main` is the
/// shape of the phase's main grid.
void pin_shape(PhaseFile& file, const std::string& path, const formats::GridText& text,
               const formats::GridShape& main);

} // namespace phasewright::storage
