// Turns a map made in Tiled into a project.
#pragma once

#include "editor/model/project.h"

#include <filesystem>
#include <vector>

namespace phasewright::storage {

struct ImportedMap {
    /// Phases are named for their maps. Their grids have no files yet, so saving never touches a
    /// map.
    model::Project project;
    /// What the map holds and the project cannot, one note for each kind of loss.
    std::vector<Error> not_kept;
};

/// Whether the name ends in .tmx, .tmj or .json, in any letter case, or the file is a map in .xml.
/// An LDtk project counts as a map here and below, and gives a phase for each of its levels.
bool is_tiled_map(const std::filesystem::path& path);
/// The same, but a .json file too must look like a map inside.
bool holds_tiled_map(const std::filesystem::path& path);

/// Reads a TMX or Tiled JSON map. Pictures stay where they are, and the project's paths to them
/// are relative to the folder `root`.
Result<ImportedMap> import_tiled_map(const std::filesystem::path& path,
                                     const std::filesystem::path& root);
/// A phase for each of several maps. One that cannot be read gets a warning, unless none can.
Result<ImportedMap> import_tiled_maps(const std::vector<std::filesystem::path>& paths,
                                      const std::filesystem::path& root);

} // namespace phasewright::storage
