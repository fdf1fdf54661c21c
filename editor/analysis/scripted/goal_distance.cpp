#include "editor/analysis/scripted/goal_distance.h"

namespace phasewright::analysis {

GoalDistance::GoalDistance(const runtime::Game& game) : game_(game) {
    for (const formats::ExportedPhase& phase : game.exported.phases) {
        std::vector<Cell>& exits = exits_.emplace_back();
        for (const formats::ExportedThing& thing : phase.things) {
            if (game.exported.legend[thing.tile].role == Role::exit) {
                exits.push_back(thing.at);
            }
        }
    }
}

std::int64_t GoalDistance::next_cost(const runtime::State& state, Cell player) {
    const runtime::Phase& phase = game_.phases[state.phase];
    const int far = phase.size.width + phase.size.height;
    const int items_left =
        game_.rules().goal == Goal::exit ? 0 : std::max(0, phase.items_needed - state.items);
    int nearest = far;
    const auto note = [&](Cell cell) {
        nearest = std::min(nearest, std::abs(cell.x - player.x) + std::abs(cell.y - player.y));
    };
    for (std::size_t i = 0; items_left > 0 && i < game_.pickups.size(); ++i) {
        if (!state.taken[i] && game_.pickups[i].phase == state.phase) {
            note(game_.pickups[i].at);
        }
    }
    if (items_left == 0) {
        std::ranges::for_each(exits_[state.phase], note);
    }
    return std::int64_t{items_left} * far + nearest + visits_[{state.phase, items_left, player}]++;
}

} // namespace phasewright::analysis
