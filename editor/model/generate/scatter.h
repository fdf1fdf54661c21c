// Puts stairs, items, traps or any other tile on random free cells of a phase.
#pragma once

#include "editor/model/project.h"
#include "editor/model/selection.h"

namespace phasewright::model {

struct Scattering {
    TileId tile = 0;
    int count = 0;

    bool operator==(const Scattering&) const = default;
};

/// The cells lie well apart, on the main layer, and where a player can get to them. Nothing that
/// stops a player goes on the only way between two cells. An empty selection stands for the whole
/// phase. With too few free cells it fails and changes nothing.
Status scatter(Project& project, int phase, std::span<const Scattering> wanted, std::uint64_t seed,
               const Selection& within = {});

} // namespace phasewright::model
