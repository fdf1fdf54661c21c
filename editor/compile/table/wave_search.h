// Searches the timings of one wave, nearest first, for one that fits among the settled waves.
#pragma once

#include "editor/compile/table/schedule.h"
#include "editor/model/project.h"

namespace phasewright::compile {

struct LegTime {
    int leg = 0;
    std::int64_t from = 0;
    std::int64_t to = 0;
};

struct WaveTiming {
    std::int64_t start = 0;
    std::int64_t spacing = 0;
    std::int64_t mirror_delay = 0;
    std::optional<LegTime> leg;
    /// Frames added to the wait at the route's first node.
    std::int64_t longer_wait = 0;
};

struct WaveProblem {
    const model::Timing& timing;
    const model::Wave& wave;
    const model::Route& route;
    /// False when a settled wave travels the route too.
    bool may_retime_route = true;
    /// Of all the waves on the route, for which a lap must have room.
    std::int64_t sprites_on_route = 0;
};

/// The change is the smallest found, as the sum of the frames by which its numbers move. It
/// retimes one leg at most, and adds a wait only to a lap that nothing else makes room in.
/// `effort` is as the schedule counts it.
std::optional<WaveTiming> search_wave(const WaveProblem& problem, Schedule& schedule,
                                      std::int64_t effort);

/// One sprite's rows on a route; none if the route has a fault.
std::vector<formats::Row> pattern_of(const model::Route& route, const model::Timing& timing);

} // namespace phasewright::compile
