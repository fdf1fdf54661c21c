// Reads where a game's source gives its glyphs names: constants, enums, tables and comments.
#pragma once

#include "editor/storage/guess/glyph_clues.h"

namespace phasewright::storage {

void read_definitions(const CodeFile& file, ClueNotes& notes);

} // namespace phasewright::storage
