// Which glyphs a project's grid files can hold, and which are still free.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

/// The value of a glyph that is a whole number in plain digits.
std::optional<std::int64_t> glyph_number(std::string_view glyph);

/// Refuses a glyph that is not one character (in a numbered project a whole number, or a word if
/// it has words), or that the project's encoding cannot hold.
Status check_glyph(const Project& project, std::string_view glyph);
/// The tile with this glyph, added undeclared if the legend lacks it and the files can hold it.
Result<TileId> tile_for_glyph(Project& project, std::string_view glyph);

/// A glyph that no tile has, the customary one for the role if that is free.
Result<std::string> suggest_glyph(const Project& project, Role role = Role::floor);
/// The same for several tiles at once.
Result<std::vector<std::string>> suggest_glyphs(const Project& project, int count, Role role);

} // namespace phasewright::model
