// Seeded routes and waves, with every kind of leg and end.
#pragma once

#include "formats/core/random.h"
#include "tests/support/text_project.h"

namespace phasewright::testing {

/// An empty phase of 640 by 480 units.
inline model::Project project_for_routes(int fraction_bits, int budget = 0) {
    model::Project project = project_of(Rows(15, std::string(20, '.')));
    project.settings.edit().timing = {.fraction_bits = fraction_bits, .budget = budget};
    return project;
}

inline model::Route random_route(Random& random, std::string name) {
    model::Route route{.name = std::move(name),
                       .end = static_cast<model::RouteEnd>(random.below(4)),
                       .speed = random.between(8, 40) / 4.0};
    for (int count = random.between(2, 5); count > 0; --count) {
        model::Node node{{1.0 * random.between(-20, 100), 1.0 * random.between(-20, 100)}};
        if (!route.nodes.empty() && random.below(8) == 0) {
            node.at = route.nodes.back().at;
        }
        if (random.below(3) == 0) {
            node.frames = random.between(2, 40);
        }
        if (random.below(3) == 0) {
            node.speed = random.between(3, 30) / 2.0;
        }
        node.wait = random.below(4) == 0 ? random.between(1, 9) : 0;
        node.curve = random.below(3) == 0;
        node.event = random.below(5) == 0 ? "fire" : "";
        route.nodes.push_back(node);
    }
    return route;
}

/// Up to three routes, each with a wave.
inline void add_random_waves(Random& random, model::Phase& phase) {
    for (int count = random.between(1, 3); count > 0; --count) {
        const std::string name = std::to_string(count);
        phase.routes.edit().push_back(random_route(random, name));
        phase.waves.push_back({.name = name,
                               .route = name,
                               .start = random.below(3) == 0 ? random.below(3) : random.below(150),
                               .count = random.between(1, 4),
                               .spacing = random.below(25),
                               .size = UnitSize{random.between(1, 9), random.between(1, 9)},
                               .mirror = static_cast<model::Mirror>(random.below(3)),
                               .mirror_delay = random.below(12)});
    }
}

} // namespace phasewright::testing
