#include "editor/analysis/checks/finders.h"
#include "editor/analysis/checks/fixes.h"
#include "editor/model/edits/things.h"
#include "editor/model/generate/free_cells.h"

namespace phasewright::analysis {
namespace {

constexpr int farthest_move_out = 8;

/// Looks in ever larger squares for a cell on which the thing cuts no way.
Status move_out_of_wall(model::Project& project, const PlacedThing& thing) {
    const model::RoleMap roles = model::role_map(project, project.phase(thing.phase));
    const model::ThingKey key = model::key_of(thing);
    const Fix fill_hole =
        walling_up(thing.phase, model::Selection(CellRect{thing.at, {1, 1}}), false);
    for (int radius = 1; radius <= farthest_move_out; ++radius) {
        const model::Selection square(CellRect{thing.at, {1, 1}}.grown(radius));
        const auto cells = model::FreeCells(roles, square, {}).take(1, thing.role);
        if (!cells.empty()) {
            return model::move_things(project, thing.phase, {&key, 1}, cells.front() - thing.at)
                .and_then([&] {
                    return roles[thing.at].has(Role::solid) ? Status() : fill_hole.apply(project);
                });
        }
    }
    return fail("there is no free cell near it; move it by hand");
}

} // namespace

void find_thing_in_wall(Survey& survey, Problems& found) {
    for (const PlacedThing& thing : survey.things()) {
        // A marker may well be a torch or a switch on the wall.
        if (thing.role == Role::marker || !survey.is_walled_in(thing)) {
            continue;
        }
        const auto move_out = [thing](auto& project) { return move_out_of_wall(project, thing); };
        found.push_back(
            {spot_of(thing),
             fmt::format(
                 "a wall encloses {} and keeps it out of reach; move it out, or open the wall",
                 survey.the(thing)),
             Fix{"Move it out", move_out}});
    }
}

} // namespace phasewright::analysis
