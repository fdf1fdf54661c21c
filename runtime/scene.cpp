#include "runtime/scene.h"

#include <algorithm>

namespace phasewright::runtime {

Box camera_box(const Game& game, const Phase& phase, FinePoint centre, CellSize view) {
    const auto follow = [](Fine middle, int wanted, int cells, int tile) {
        const Fine whole = Fine{cells} * tile * fine_unit;
        const Fine length = wanted > 0 ? std::min(Fine{wanted} * tile * fine_unit, whole) : whole;
        const Fine low = std::clamp<Fine>(middle - length / 2, 0, whole - length);
        return std::pair(low, low + length);
    };
    const UnitSize tile = game.tile_size();
    const auto [left, right] = follow(centre.x, view.width, phase.size.width, tile.width);
    const auto [top, bottom] = follow(centre.y, view.height, phase.size.height, tile.height);
    return {left, top, right, bottom};
}

bool is_gone(const Game& game, const State& state, const formats::ExportedThing& thing) {
    const Role role = game.exported.legend[thing.tile].role;
    const Spot* spot = game.phases[state.phase].spot_at(thing.at);
    if (role == Role::start || (role == Role::item && game.rules().mode == Mode::snake)) {
        return true;
    }
    if (role == Role::item || role == Role::key) {
        return state.taken[spot->pickup];
    }
    return role == Role::door && (spot->locks & ~state.keys) == 0;
}

const char* describe(Cause cause) {
    switch (cause) {
    case Cause::hazard:
        return "touched a hazard";
    case Cause::sprite:
        return "hit by a sprite";
    case Cause::wall:
        return "ran into a wall";
    case Cause::body:
        return "ran into its own body";
    case Cause::shot:
        return "shot down";
    case Cause::none:
        break;
    }
    return "";
}

} // namespace phasewright::runtime
