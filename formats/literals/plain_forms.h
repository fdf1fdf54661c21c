// The forms of level file that are more than rows on consecutive lines: words or hexadecimal among
// numbers, comments inside a grid, grids of both kinds, and PuzzleScript.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

struct PlainForms {
    /// Named by their place in the file, from 1.
    Literals literals;
    /// Whether the file has one of those forms. If not, `find_levels` reads it better.
    bool needed = false;
};

PlainForms find_plain_forms(const TextFile& file);

} // namespace phasewright::formats
