// Keeps the entries of things with their glyphs when a grid is edited as text.
#pragma once

#include "editor/model/phase.h"

namespace phasewright::storage {

/// Moves each entry whose glyph is gone to the nearest such glyph that has no entry. One that
/// finds none is kept as it is, and gets a warning.
std::vector<Error> follow_glyphs(const model::Legend& legend, model::Phase& phase);

} // namespace phasewright::storage
