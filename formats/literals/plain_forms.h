// The forms of level file that are more than rows on consecutive lines: words or hexadecimal among
// numbers, comments inside a grid, grids of both kinds, and PuzzleScript.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

/// Every grid of the file. Empty unless it has one of those forms; `find_levels` then reads it.
Literals find_plain_forms(const TextFile& file);

/// As `plain_level`, for a grid that has words.
GridText plain_level_of_words(std::string_view line_end);

} // namespace phasewright::formats
