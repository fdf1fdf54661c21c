// Runs the hooks of one frame for a kind of game. With no scripts it does nothing.
#pragma once

#include "runtime/rules/cells.h"

namespace phasewright::runtime {

class Hooks {
public:
    Hooks(const Game& game, State& state) : context_{game, state} {}

    bool active() const { return context_.game.scripts != nullptr; }
    /// Whether a script has ended the run, or put the player somewhere else.
    bool interrupted() const {
        return context_.player_was_moved || context_.state.outcome != Outcome::playing;
    }

    /// The cell may lie outside the grid.
    bool has(Hook hook, Cell cell) const;
    /// On the top tile of a cell, if that has the hook and the frame is not `interrupted`.
    std::optional<bool> run(Hook hook, Cell cell, Cell step);

    /// Runs `leave` and `enter`, and notes the cells that `take_turns` is for.
    void arrive(Cell from, Cell to) {
        if (active()) {
            note_turns();
            leave_and_enter(from, to);
        }
    }
    void take_turns() {
        if (!turns_.empty()) {
            run_turns();
        }
    }

private:
    void note_turns();
    void leave_and_enter(Cell from, Cell to);
    void run_turns();
    std::optional<bool> call(Hook hook, const ChangedCell& cell);

    HookContext context_;
    std::vector<std::pair<Hook, ChangedCell>> turns_;
};

/// For a script. No hook runs for the cell.
void move_player(HookContext& context, Location to);

} // namespace phasewright::runtime
