#include "editor/session/analysis/guide.h"

#include "editor/session/paint/painting.h"
#include "editor/session/routes/playhead.h"
#include "editor/session/routes/route_editor.h"

#include <algorithm>

namespace phasewright::session {
namespace {

/// Returns whether the spot names a wave or a route that the phase has.
bool select_traveller(RouteEditor& routes, const model::Phase& phase, const analysis::Spot& spot) {
    const auto wave = std::ranges::find(phase.waves, spot.wave, &model::Wave::name);
    if (wave != phase.waves.end()) {
        routes.select_wave(static_cast<int>(wave - phase.waves.begin()));
        return true;
    }
    const model::Route* route = phase.find_route(spot.route);
    if (route != nullptr) {
        routes.select_route(static_cast<int>(route - phase.routes->data()));
    }
    return route != nullptr;
}

} // namespace

void Guide::go_to(const analysis::Spot& spot) const {
    const model::Project& project = session.committed();
    if (!spot.phase && spot.tile && *spot.tile < project.legend->tiles.size()) {
        painting.choose_tile(*spot.tile);
    }
    if (!spot.phase || *spot.phase >= project.phase_count()) {
        return;
    }
    session.go_to_phase(*spot.phase);
    if (spot.frame) {
        playhead.seek(*spot.frame);
    }
    if (select_traveller(routes, session.phase(), spot)) {
        toolbox.take_up("routes");
        if (const model::Route* route = routes.route(); route && !route->nodes.empty()) {
            session.reveal(*spot.phase, route->nodes.front().at);
        }
    }
    if (spot.cell) {
        session.reveal(*spot.phase, project.centre_of(*spot.cell));
    }
}

} // namespace phasewright::session
