// How numbers and characters are spelled in source code, in both directions.
#pragma once

#include "formats/literals/languages.h"
#include "formats/literals/literal.h"

namespace phasewright::formats {

/// Of a whole number such as -7, 0x1a, $1A, &h1A, 1Ah or 7u. `language` is null in a level file,
/// where every prefix is understood.
std::optional<std::int64_t> number_value(std::string_view text, const Language* language);
/// In the base of `like`, with its prefix, its suffix and its leading zeros.
std::string spell_number(std::int64_t value, std::string_view like, const Language* language,
                         bool upper_case);

/// Takes one character, which may be escaped, off the text of a string. The result is empty for a
/// backslash that only continues the line.
std::string take_string_character(std::string_view& text, const Quote& quote);
/// No value if such a string cannot hold the character.
std::optional<std::string> spell_character(const std::string& glyph, const Quote& quote);

} // namespace phasewright::formats
