#include "editor/analysis/checks/fixes.h"

#include "editor/model/edits/painting.h"
#include "editor/model/edits/things.h"
#include "editor/model/edits/tiles.h"
#include "editor/model/generate/scatter.h"

namespace phasewright::analysis {
namespace {

Result<model::TileId> wall_beside(model::Project& project, int phase, Cell cell) {
    const model::Grid& grid = project.phase(phase).grid();
    for (const Cell step : four_steps) {
        const Cell beside = cell + step;
        if (grid.contains(beside) && (*project.legend)[grid.at(beside)].role == Role::solid) {
            return grid.at(beside);
        }
    }
    return model::tile_with_role(project, Role::solid);
}

} // namespace

Fix placing(std::string label, int phase, Role role, int count) {
    return {std::move(label), [=](model::Project& project) {
                const int missing = count - Survey(project).count(phase, role);
                return model::tile_with_role(project, role).and_then([&](model::TileId tile) {
                    const std::array wanted{model::Scattering{tile, missing}};
                    return model::scatter(project, phase, wanted, phase);
                });
            }};
}

Fix deleting(const PlacedThing& thing) {
    const auto apply = [phase = thing.phase, key = model::key_of(thing)](model::Project& project) {
        model::delete_things(project, phase, {&key, 1});
        return Status();
    };
    return {"Delete it", apply, true};
}

Fix walling_up(int phase, const model::Selection& cells, bool deletes) {
    const auto apply = [=](model::Project& project) {
        const Cell first = cells.runs().front().first();
        return wall_beside(project, phase, first).and_then([&](model::TileId wall) {
            return model::paint(project, {phase, 0}, cells, model::solid_ink(wall));
        });
    };
    return {"Wall it up", apply, deletes};
}

} // namespace phasewright::analysis
