// Reads what a game's source does with a cell once it has tested it for a glyph.
#pragma once

#include "editor/storage/guess/glyph_clues.h"

namespace phasewright::storage {

void read_branches(const CodeFile& file, ClueNotes& notes);

} // namespace phasewright::storage
