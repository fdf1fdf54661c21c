// Finds the grids in source code or JSON.
#pragma once

#include "formats/literals/languages.h"
#include "formats/literals/literal.h"

namespace phasewright::formats {

/// A larger file is not searched.
inline constexpr std::size_t max_source_bytes = std::size_t{16} << 20U;

/// Every table, whether it is like a level or not, in the order of the file. One that has no
/// variable is named after `file_name`.
Literals find_literals(const TextFile& file, const Language& language, std::string_view file_name);

/// A quick look at bytes in any encoding that extends ASCII: how often a cell seems to be like the
/// one before it, counted up to `most`. Every level has a few such repeats.
int count_repeats(std::string_view bytes, int most);

} // namespace phasewright::formats
