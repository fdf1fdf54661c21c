// The maps that the analysis lays over a phase.
#pragma once

#include "editor/analysis/solver/solver.h"

#include <cstdint>
#include <stop_token>

namespace phasewright::session {

enum class Overlay : std::uint8_t { none, distance, out_of_reach, danger };

struct OverlayMap {
    static constexpr float unmarked = -1;

    Overlay kind = Overlay::none;
    int phase = 0;
    /// Steps from the start, 1 for a cell out of reach, or the share of the time that a cell is
    /// fatal. `unmarked` where there is nothing to show.
    model::CellMap<float> values;
    /// Of the marked cells; `unmarked` when there are none.
    float lowest = unmarked;
    float highest = unmarked;
};

/// `first_phase` is where the run begins. When `solution` proves the game impossible, the cells
/// that guards keep the player from are out of reach too.
OverlayMap overlay_map(Overlay kind, const runtime::Game& game, int first_phase, int phase,
                       const analysis::Solution* solution, const std::stop_token& stop = {});

} // namespace phasewright::session
