// Finds the grids in a game's source code and JSON.
#pragma once

#include "editor/storage/read/source_files.h"

namespace phasewright::storage {

/// Those of one file that are levels or may be.
std::vector<CodeGrid> grids_of_file(const LevelFile& file, const std::string& path);

/// Those of the files that are levels or may be, in natural order of the files. The likeliest files
/// are searched first, and a note says if there were too many. A file that is not in the encoding
/// is searched as bytes, so that it is an error only if it is opened.
std::vector<CodeGrid> find_code_grids(SourceFiles& files, std::vector<std::string> paths,
                                      std::vector<Error>& warnings);

bool is_sure_level(const CodeGrid& grid);

/// The grids to open: the user's picks, or else the sure ones, or else all. What is unsure is told
/// in `warnings`, and to the options' `on_unsure`.
std::vector<CodeGrid> choose_grids(const SourceFiles& files, const std::vector<CodeGrid>& grids,
                                   std::vector<Error>& warnings);

} // namespace phasewright::storage
