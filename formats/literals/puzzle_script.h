// The levels of a PuzzleScript game.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

/// Those under the heading LEVELS, with no names. Empty for any other text.
std::vector<Literal> puzzle_script_levels(const TextFile& file);

} // namespace phasewright::formats
