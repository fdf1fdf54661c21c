// Adds guards to the projects of tests.
#pragma once

#include "editor/model/project.h"

#include <string>
#include <vector>

namespace phasewright::testing {

/// A route through the centres of cells, and a wave of one sprite with the same name.
inline model::Wave& add_patrol(model::Project& project, int phase, const std::string& name,
                               const std::vector<Cell>& cells, double speed = 2,
                               model::RouteEnd end = model::RouteEnd::bounce) {
    model::Route route{.name = name, .end = end, .speed = speed};
    for (const Cell cell : cells) {
        route.nodes.push_back({.at = project.centre_of(cell)});
    }
    model::Phase& level = project.edit_phase(phase);
    level.routes.edit().push_back(route);
    return level.waves.emplace_back(model::Wave{.name = name, .route = name});
}

} // namespace phasewright::testing
