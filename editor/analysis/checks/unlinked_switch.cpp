#include "editor/analysis/checks/finders.h"
#include "editor/model/behaviours/behaviours.h"

#include <set>

namespace phasewright::analysis {

void find_unlinked_switch(Survey& survey, Problems& found) {
    const model::Legend& legend = survey.legend();
    if (std::ranges::all_of(legend.tiles, &std::string::empty, &model::Tile::behaviour)) {
        return;
    }
    std::set<std::pair<int, Cell>> linked;
    for (const PlacedThing& thing : survey.things()) {
        const model::Tile& tile = legend[thing.tile];
        const std::string link = model::link_of(legend, thing);
        if (const auto end = survey.links().follow(link, thing.phase)) {
            linked.emplace(end->phase, end->at);
        } else if (link.empty() && (tile.behaviour == "switch" || tile.behaviour == "plate")) {
            found.push_back(
                {site_of(thing),
                 fmt::format("{} opens nothing; drag it onto a gate with the Things tool",
                             survey.the(thing))});
        }
    }
    // A script of the project's own may open any gate.
    if (!found.empty() ||
        !std::ranges::all_of(legend.tiles, &std::string::empty, &model::Tile::script)) {
        return;
    }
    for (const PlacedThing& thing : survey.things()) {
        if (legend[thing.tile].behaviour == "gate" && !linked.contains({thing.phase, thing.at})) {
            found.push_back({site_of(thing),
                             fmt::format("nothing opens {}; drag a switch or a pressure plate onto "
                                         "it with the Things tool",
                                         survey.the(thing))});
        }
    }
}

} // namespace phasewright::analysis
