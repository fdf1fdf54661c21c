// Adds a level to a file by copying one that it has.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

/// The text with a copy of `model`, one of `all`, after the last level of its list. A declared
/// count of the list follows. No value where the level is not an item of a list of levels.
std::optional<TextFile> with_copy_of_level(const TextFile& file, const Literals& all,
                                           const Literal& model);

} // namespace phasewright::formats
