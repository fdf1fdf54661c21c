// Finds the levels of a game that has no project file.
#pragma once

#include "editor/storage/read/source_files.h"
#include "editor/storage/schema/project_file.h"

namespace phasewright::storage {

/// Adds an entry for each level of one file, with a name that no other entry has.
Status add_levels_of_file(SourceFiles& files, const std::string& path,
                          std::vector<PhaseEntry>& entries, std::vector<Error>& warnings);
/// Leaves the picked grids as the only entries of levels in code. New ones come last.
void replace_levels_in_code(std::vector<PhaseEntry>& entries, std::vector<CodeGrid> picked);
/// From the root.
std::vector<std::string> code_files_under(const std::filesystem::path& root);

/// The levels in the root or in its subfolders, in natural order. A file that might have been a
/// level and is passed over gets a warning. With no level files, they are the grids in its code.
Result<std::vector<PhaseEntry>> find_levels_in_folder(SourceFiles& files,
                                                      std::vector<Error>& warnings);

/// The Tiled maps in the folder and in its subfolders, in natural order.
std::vector<std::filesystem::path> find_maps_in_folder(const std::filesystem::path& root);

/// Whether a game that has both loads these `levels`, and not the maps: there are as many, and they
/// are numbered or named as Tiled's exports are. Other text beside maps only happens to be grids.
bool are_preferred_to_maps(const std::vector<PhaseEntry>& levels,
                           const std::vector<std::filesystem::path>& maps);

} // namespace phasewright::storage
