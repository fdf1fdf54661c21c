// Tells levels from the other tables of a program: palettes, fonts, pictures, sines and messages.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

/// Whether the name has a word such as "level", "mapa" or "уровень".
bool is_named_as_level(std::string_view name);

/// From its cells, its name and the name of its file.
Likeness likeness_of(const Literal& literal, std::string_view file_name);

} // namespace phasewright::formats
