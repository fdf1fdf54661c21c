// Says how near a state is to the goal, so that a search can head for it.
#pragma once

#include "runtime/state.h"

#include <map>

namespace phasewright::analysis {

class GoalDistance {
public:
    explicit GoalDistance(const runtime::Game& game);

    /// In cells, through any wall. It grows by one for each earlier state in the same place, so
    /// that the search leaves a place that is near and leads nowhere.
    std::int64_t next_cost(const runtime::State& state, Cell player);

private:
    const runtime::Game& game_;
    /// For each phase.
    std::vector<std::vector<Cell>> exits_;
    std::map<std::tuple<int, int, Cell>, int> visits_;
};

} // namespace phasewright::analysis
