// Tells a folder's levels from the other files that hold something like a grid, and says so.
#pragma once

#include "editor/storage/read/source_files.h"

namespace phasewright::storage {

struct FilteredFiles {
    std::vector<std::string> levels;
    std::vector<std::pair<std::string, Error>> refused;
};

/// Files of one family differ only in their numbers.
std::string family_of(std::string path);

/// Refuses what is unlike the other levels, and drops the copies that a build made.
void leave_out_odd_files(SourceFiles& files, FilteredFiles& filtered);

/// Warns of the refused files. Fails with no level, or if one of a numbered row of them is refused.
Status report_refused(const FilteredFiles& filtered, std::vector<Error>& warnings);

} // namespace phasewright::storage
