// Says how much of a state a search has not seen before, so that it can try the newest first.
// With blocks and chasers nearly every state is new as a whole, but few are new in any one part.
#pragma once

#include "runtime/state.h"

#include <unordered_set>

namespace phasewright::analysis {

class Novelty {
public:
    static constexpr int ranks = 4;

    explicit Novelty(const runtime::Game& game);

    /// From 0, for a state in which the player or a thing is somewhere for the first time, to
    /// `ranks` - 1 for one whose parts have all been seen. Notes its parts.
    int rank_of(const runtime::State& state);
    std::size_t bytes() const;

private:
    const runtime::Game& game_;
    std::unordered_set<std::uint64_t> seen_;
    /// The hashes of the things that have moved, each with its cell.
    std::vector<std::pair<std::uint64_t, Cell>> things_;
};

} // namespace phasewright::analysis
