// Turns a project made in LDtk into one of ours, with a phase for each level.
#pragma once

#include "editor/storage/tiled/tiled_import.h"

namespace phasewright::storage {

/// Whether the name ends in .ldtk, in any letter case, or in .json with LDtk's header inside.
bool is_ldtk_project(const std::filesystem::path& path);

/// Pictures stay where they are, and the project's paths to them are relative to the folder `root`.
Result<ImportedMap> import_ldtk_project(const std::filesystem::path& path,
                                        const std::filesystem::path& root);

} // namespace phasewright::storage
