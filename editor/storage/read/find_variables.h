// Finds a project's levels in source code that may have been edited since it was saved.
#pragma once

#include "editor/storage/read/source_files.h"
#include "editor/storage/schema/project_file.h"

namespace phasewright::storage {

/// Gives each entry of a level in code its variable and the number that it has now. A variable
/// that is gone is taken to have been renamed, with a warning, if its number leads to a grid that
/// no other entry names.
Status find_variables(SourceFiles& files, std::vector<PhaseEntry>& entries,
                      std::vector<Error>& warnings);

} // namespace phasewright::storage
