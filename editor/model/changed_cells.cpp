#include "editor/model/changed_cells.h"

#include "editor/model/cell_map.h"

#include <set>

namespace phasewright::model {

std::vector<Cell> changed_cells(const Phase& before, const Phase& after) {
    if (before.size() != after.size()) {
        return {};
    }
    std::set<Cell> changed;
    after.grid().for_each_difference(before.grid(), [&](CellRect area) {
        for_each_cell(area.size, [&](Cell offset) {
            const Cell cell = area.at + offset;
            if (before.grid().at(cell) != after.grid().at(cell)) {
                changed.insert(cell);
            }
        });
    });
    std::set<std::pair<Cell, TileId>> old_things;
    for (const ThingEntry& entry : *before.entries) {
        old_things.emplace(entry.at, entry.tile);
    }
    for (const ThingEntry& entry : *after.entries) {
        if (!old_things.contains({entry.at, entry.tile})) {
            changed.insert(entry.at);
        }
    }
    return {changed.begin(), changed.end()};
}

} // namespace phasewright::model
