// Finds the levels of a game that has no project file.
#pragma once

#include "editor/storage/read/source_files.h"
#include "editor/storage/schema/project_file.h"

namespace phasewright::storage {

/// Adds an entry for each level of one file, with a name that no other entry has.
Status add_levels_of_file(SourceFiles& files, const std::string& path,
                          std::vector<PhaseEntry>& entries);

/// The levels in the root or in its subfolders, in natural order. A file that might have been a
/// level and is passed over gets a warning.
Result<std::vector<PhaseEntry>> find_levels_in_folder(SourceFiles& files,
                                                      std::vector<Error>& warnings);

} // namespace phasewright::storage
