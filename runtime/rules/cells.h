// The cells of a run, as they are after what scripts have changed.
#pragma once

#include "runtime/modes/explore_rules.h"
#include "runtime/modes/modes.h"
#include "runtime/rules/script_rules.h"

namespace phasewright::runtime {

/// The tiles on one cell of the main grid, from the ground up. It is never empty. Only the top one
/// has a role, but a target counts anywhere.
using Stack = std::vector<ChangedCell>;

/// Empty for a cell that is as it was painted.
std::span<const ChangedCell> changes_at(const State& state, Location place);

// These need a game with scripts, and a place inside its grid.

/// Without what has been taken, the start, and the things that are movers.
Stack painted_stack(const Game& game, const State& state, Location place);
/// With the mover that rests there.
Stack stack_at(const Game& game, const State& state, Location place);
ChangedCell top_at(const Game& game, const State& state, Location place);
void put_stack(const Game& game, State& state, Location place, Stack stack);
/// The cells that have this tile on top, in reading order.
std::vector<ChangedCell> find_tile(const Game& game, const State& state, int phase,
                                   formats::TileIndex tile);

/// A thing takes the place of the thing there, with its fields, or stands on the ground. Any other
/// tile takes the place of all that is there.
void set_cell(const Game& game, State& state, Location place, formats::TileIndex tile);
/// Puts the top tile on top of another cell.
void move_top(const Game& game, State& state, Location from, Location to);

/// The cells of the state's phase, as the rules of a kind see them.
class Ground {
public:
    Ground(const Game& game, const State& state) : game_(game), state_(state) {}

    /// As Phase::has.
    bool has(Cell cell, std::uint8_t bits) const {
        return state_.changed_cells.empty() ? phase().has(cell, bits)
                                            : has_after_changes(cell, bits);
    }
    bool may_enter(Cell cell, KeySet keys) const {
        return is_changed(cell) ? !has(cell, Phase::solid) && (spot_at(cell).locks & ~keys) == 0
                                : runtime::may_enter(phase(), cell, keys);
    }
    /// One that does nothing, where no thing with a rule stands.
    Spot spot_at(Cell cell) const;
    /// Whether a box could stand there, other boxes aside. A thing with a `bump` is in its way.
    bool is_free(Cell cell, KeySet keys) const;
    int targets() const;

private:
    const Phase& phase() const { return game_.phases[state_.phase]; }
    bool is_changed(Cell cell) const {
        return !state_.changed_cells.empty() && !changes_at(state_, {state_.phase, cell}).empty();
    }
    bool has_after_changes(Cell cell, std::uint8_t wanted) const;

    const Game& game_;
    const State& state_;
};

/// Takes the items and keys on a cell of the state's phase, which may lie outside the grid.
void take_things(const Game& game, State& state, Cell cell);

} // namespace phasewright::runtime
