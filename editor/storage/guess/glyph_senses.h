// Decides what each glyph stands for: by its best score, or else by its shape in the grids.
#pragma once

#include "editor/storage/guess/evidence.h"

namespace phasewright::storage {

Readings read_glyphs(const model::Project& project, const Evidence& evidence, bool side_view);

} // namespace phasewright::storage
