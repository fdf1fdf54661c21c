// Searches a game with scripts through the runtime's own `step`. A player who walks from cell to
// cell is tried a whole move at a time.
#pragma once

#include "editor/analysis/solver/general_search.h"

namespace phasewright::analysis {

enum class MoveAim {
    /// The newest states first. Every state has its turn at last.
    any_win,
    /// With the fewest pushes, and then the fewest frames.
    best_win,
    /// As `any_win`, but it goes on past each win.
    every_state
};

struct MoveSearchOptions {
    int phase = 0;
    MoveAim aim = MoveAim::any_win;
    /// Past this many the ending is `out_of_memory`.
    std::size_t max_states = SIZE_MAX;
    /// Quicker, but it can miss a win. A player who moves freely holds each input for half a cell.
    /// One who walks waits only to let a sprite pass.
    bool rough = false;
};

struct FoundMoves : FoundInputs {
    /// Whether nothing that a player can do, with any seed, was left out.
    bool tried_all = false;
    bool used_random = false;
    /// It ends the search.
    std::optional<Error> error;
    Visited visited;
    /// For each phase entered: the moves of the shortest way found to each cell, or -1.
    std::vector<model::CellMap<int>> steps;
    std::size_t states = 0;
};

FoundMoves search_moves(const runtime::Game& game, const MoveSearchOptions& options,
                        const Allowance& allowance);

/// A game in which a player can do all that they can in this one. Where sprites can only be in the
/// way, it has none, so that the time need not be searched.
runtime::Game without_obstructing_sprites(runtime::Game game);

} // namespace phasewright::analysis
