#include "editor/analysis/overlay.h"

#include "editor/analysis/danger.h"
#include "editor/analysis/kinds/kind_entry.h"
#include "editor/analysis/scripted/scripted_solver.h"

#include <algorithm>

namespace phasewright::analysis {

OverlayMap overlay_map(Overlay kind, const OverlayRequest& request) {
    const runtime::Phase& phase = request.game.phases[request.phase];
    OverlayMap map{kind, request.phase, OverlayValues(phase.size, OverlayMap::unmarked)};
    const auto& makers = entry_of(request.game.rules()).overlays;
    if (kind == Overlay::danger) {
        map.values = danger_map(request.game, phase, request.stop);
        std::ranges::replace(map.values.values, 0.0F, OverlayMap::unmarked);
    } else if (makers.contains(kind) && request.game.scripts) {
        mark_with_scripts(kind, request, map.values);
    } else if (makers.contains(kind)) {
        makers.at(kind)(request, map.values);
    }
    map.highest = std::ranges::max(map.values.values);
    map.lowest = map.highest;
    for (const float value : map.values.values) {
        map.lowest = value < 0 ? map.lowest : std::min(map.lowest, value);
    }
    return map;
}

} // namespace phasewright::analysis
