// Guesses the size of a game's cells, from a constant in its source or from its pictures.
#pragma once

#include "editor/storage/guess/evidence.h"

namespace phasewright::storage {

/// `pictures` holds the size of each tile's picture, or 0x0.
void guess_cell_size(model::Project& project, const Evidence& evidence,
                     const std::vector<UnitSize>& pictures);
/// In pixels, if the source has a constant for it.
std::optional<int> stated_cell_side(const Evidence& evidence);

} // namespace phasewright::storage
