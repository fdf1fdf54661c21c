#include "editor/session/play/scenery.h"

#include "runtime/rules/cells.h"
#include "runtime/scene.h"

#include <set>
#include <tuple>

namespace phasewright::session {

const model::Phase& Scenery::of(const model::Project& project, const pipeline::Look& look,
                                const runtime::Game& game, const runtime::State& state) {
    if (phase_ == state.phase && taken_ == state.taken && changed_ == state.changed_cells &&
        project_ == project) {
        return shown_;
    }
    project_ = project;
    phase_ = state.phase;
    taken_ = state.taken;
    changed_ = state.changed_cells;
    shown_ = project.phase(state.phase);
    for (const runtime::ChangedCell& cell : state.changed_cells) {
        if (cell.place.phase == state.phase && &cell == changes_at(state, cell.place).data() &&
            cell.tile != painted_stack(game, state, cell.place).front().tile) {
            shown_.grid().set(cell.place.at, cell.tile);
        }
    }
    std::set<std::tuple<Cell, int, model::TileId>> gone;
    for (const formats::ExportedThing& thing : game.exported.phases[state.phase].things) {
        if (!runtime::is_gone(game, state, thing)) {
            continue;
        }
        gone.emplace(thing.at, thing.layer, thing.tile);
        if (model::Grid& grid = shown_.layers[thing.layer].grid; grid.at(thing.at) == thing.tile) {
            // What was seen under the thing stays.
            const bool borrows = thing.layer == 0 && thing.under == project.legend->empty;
            const auto floor =
                borrows ? look.borrowed_floor(project.phase(state.phase).grid(), thing.at)
                        : std::nullopt;
            grid.set(thing.at, floor.value_or(thing.under));
        }
    }
    std::erase_if(shown_.entries.edit(), [&](const model::ThingEntry& entry) {
        return gone.contains({entry.at, entry.layer, entry.tile});
    });
    return shown_;
}

} // namespace phasewright::session
