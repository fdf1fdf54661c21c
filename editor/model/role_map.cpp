#include "editor/model/role_map.h"

#include "editor/model/things.h"

namespace phasewright::model {

RoleMap role_map(const Project& project, const Phase& phase) {
    const Legend& legend = *project.legend;
    std::vector<Roles> of_tile;
    of_tile.reserve(legend.tiles.size());
    for (const Tile& tile : legend.tiles) {
        of_tile.push_back({tile.role});
    }
    RoleMap roles(phase.size());
    std::vector<TileId> row(phase.size().width);
    for (const Layer& layer : phase.layers) {
        for (int y = 0; y < phase.size().height; ++y) {
            layer.grid.read_row({0, y}, row);
            for (int x = 0; x < phase.size().width; ++x) {
                roles[{x, y}].add(of_tile[row[x]]);
            }
        }
    }
    for (const ThingEntry& entry : *phase.entries) {
        if (stands(legend, phase, entry)) {
            roles[entry.at].add(of_tile[entry.tile]);
        }
    }
    return roles;
}

CellFlags cells_without(const RoleMap& roles, Roles unwanted) {
    CellFlags flags(roles.size);
    std::ranges::transform(roles.values, flags.values.begin(),
                           [unwanted](Roles here) { return !here.has_any(unwanted); });
    return flags;
}

} // namespace phasewright::model
