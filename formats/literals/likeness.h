// Tells levels from the other tables of a program: palettes, fonts, pictures, sines and messages.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

/// Whether the name has a word such as "level", "mapa" or "уровень".
bool is_named_as_level(std::string_view name);

/// From its cells, its name, the path of its file and the comment above it.
Likeness likeness_of(const Literal& literal, std::string_view path, std::string_view comment = {});

} // namespace phasewright::formats
