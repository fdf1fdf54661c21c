// Joins unsaved edits of grids with what another program did to the source files that hold them.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

/// Moves the grids of `mine` onto the source files as `theirs` has them, and takes over the cells
/// that only they changed. Gives the files in which both changed one cell, or one resized a grid
/// that the other changed; those grids stay as they are in `mine` if `keep_mine`.
std::vector<std::string> take_code_changes(Document& mine, const DiskState& theirs, bool keep_mine);

} // namespace phasewright::storage
