#include "editor/session/analysis/overlay.h"

#include "editor/analysis/danger.h"

#include <algorithm>

namespace phasewright::session {
namespace {

void mark_distances(const analysis::Reach& reach, OverlayMap& map) {
    if (reach.visited().entered(map.phase)) {
        static_assert(analysis::Reach::unreached == OverlayMap::unmarked);
        std::ranges::copy(reach.steps_in(map.phase).values, map.values.values.begin());
    }
}

void mark_unreached(const runtime::Phase& phase, const analysis::Visited& visited,
                    OverlayMap& map) {
    model::for_each_cell(phase.size, [&](Cell cell) {
        if (!phase.is_solid(cell) && !phase.is_hazard(cell) && !visited.has({map.phase, cell})) {
            map.values[cell] = 1;
        }
    });
}

} // namespace

OverlayMap overlay_map(Overlay kind, const runtime::Game& game, int first_phase, int phase,
                       const analysis::Solution* solution, const std::stop_token& stop) {
    const runtime::Phase& rules = game.phases[phase];
    OverlayMap map{kind, phase, model::CellMap<float>(rules.size, OverlayMap::unmarked)};
    if (kind == Overlay::danger) {
        map.values = analysis::danger_map(game, rules, stop);
        std::ranges::replace(map.values.values, 0.0F, OverlayMap::unmarked);
    } else if (kind == Overlay::distance) {
        mark_distances(analysis::Reach(game, first_phase), map);
    } else if (solution != nullptr && solution->verdict == analysis::Verdict::impossible) {
        mark_unreached(rules, solution->visited, map);
    } else {
        mark_unreached(rules, analysis::Reach(game, first_phase).visited(), map);
    }
    map.highest = std::ranges::max(map.values.values);
    map.lowest = map.highest;
    for (const float value : map.values.values) {
        map.lowest = value < 0 ? map.lowest : std::min(map.lowest, value);
    }
    return map;
}

} // namespace phasewright::session
