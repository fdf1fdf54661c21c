// Decides what each glyph stands for, by weighing the source, the grids and common habits.
#pragma once

#include "editor/storage/guess/evidence.h"

namespace phasewright::storage {

Readings read_glyphs(const model::Project& project, const Evidence& evidence, bool side_view);

/// Whether it is `#`, a block or a piece of a drawn box.
bool is_drawn_as_wall(const std::string& glyph);
/// How surely a glyph stands for nothing; 0 if it seldom does.
int emptiness_of(const std::string& glyph);

} // namespace phasewright::storage
