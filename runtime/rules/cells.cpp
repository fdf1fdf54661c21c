#include "runtime/rules/cells.h"

#include "runtime/ground.h"
#include "runtime/kinds/kind.h"
#include <set>

namespace phasewright::runtime {
namespace {

using formats::ExportedThing;

/// More than a script has the time to be given.
constexpr std::size_t max_cells_found = 200'000;

bool comes_before(Location a, Location b) {
    return a.phase != b.phase ? a.phase < b.phase : a.at < b.at;
}

Role role_of(const Game& game, const ChangedCell& cell) {
    return game.exported.legend[cell.tile].role;
}

std::span<const ExportedThing> things_at(const Game& game, Location place) {
    const std::vector<ExportedThing>& things = game.exported.phases[place.phase].things;
    const auto first = std::ranges::lower_bound(things, place.at, std::less{}, &ExportedThing::at);
    return {first, std::find_if(first, things.end(), [&](auto& at) { return at.at != place.at; })};
}

/// Visits the tiles of `painted_stack`.
template <class Visit>
void visit_painted(const Game& game, const State& state, Location place, Visit visit) {
    const formats::ExportedPhase& phase = game.exported.phases[place.phase];
    const std::span<const ExportedThing> things = things_at(game, place);
    const formats::TileIndex in_grid = phase.layers.front().cells[phase.size.index_of(place.at)];
    const auto own = std::ranges::find_if(
        things, [&](auto& thing) { return thing.layer == 0 && thing.tile == in_grid; });
    visit(ChangedCell{place, own == things.end() ? in_grid : own->under});
    for (const ExportedThing& thing : things) {
        const Role role = game.exported.legend[thing.tile].role;
        const bool is_taken = (role == Role::item || role == Role::key) &&
                              state.taken[game.phases[place.phase].find_spot(place.at)->pickup];
        if (thing.layer == 0 && !is_taken && role != Role::start &&
            role != kind_of(game.rules()).moving_role) {
            const std::vector<int>& values = game.scripts->values_of_thing[place.phase];
            visit(ChangedCell{place, thing.tile, values[&thing - phase.things.data()]});
        }
    }
}

/// The end of the movers if none rests there.
auto mover_at(const Game& game, const State& state, Location place) {
    const FinePoint centre = centre_of(game.tile_size(), place.at);
    return place.phase == state.phase ? std::ranges::find(state.movers, centre, &Mover::at)
                                      : state.movers.end();
}

} // namespace

std::span<const ChangedCell> changes_at(const State& state, Location place) {
    const auto& cells = state.changed_cells;
    const auto first = std::ranges::lower_bound(cells, place, comes_before, &ChangedCell::place);
    return {first, std::find_if(first, cells.end(), [&](auto& at) { return at.place != place; })};
}

Stack painted_stack(const Game& game, const State& state, Location place) {
    Stack stack;
    visit_painted(game, state, place, [&](const ChangedCell& tile) { stack.push_back(tile); });
    return stack;
}

Stack stack_at(const Game& game, const State& state, Location place) {
    const std::span<const ChangedCell> changes = changes_at(state, place);
    Stack stack =
        changes.empty() ? painted_stack(game, state, place) : Stack(changes.begin(), changes.end());
    if (const auto mover = mover_at(game, state, place); mover != state.movers.end()) {
        stack.push_back({place, mover->tile, mover->values});
    }
    return stack;
}

ChangedCell top_at(const Game& game, const State& state, Location place) {
    if (const auto mover = mover_at(game, state, place); mover != state.movers.end()) {
        return {place, mover->tile, mover->values};
    }
    if (const auto changes = changes_at(state, place); !changes.empty()) {
        return changes.back();
    }
    ChangedCell top;
    visit_painted(game, state, place, [&](const ChangedCell& tile) { top = tile; });
    return top;
}

void put_stack(const Game& game, State& state, Location place, Stack stack) {
    if (const auto mover = mover_at(game, state, place); mover != state.movers.end()) {
        state.movers.erase(mover);
    }
    if (const ChangedCell top = stack.back(); role_of(game, top) == Role::box &&
                                              kind_of(game.rules()).moving_role == Role::box &&
                                              place.phase == state.phase && stack.size() > 1) {
        state.movers.push_back({top.tile, centre_of(game.tile_size(), place.at), top.values});
        stack.pop_back();
    }
    auto& cells = state.changed_cells;
    const auto first = std::ranges::lower_bound(cells, place, comes_before, &ChangedCell::place);
    const auto gap = cells.erase(first, first + std::ssize(changes_at(state, place)));
    if (stack != painted_stack(game, state, place)) {
        cells.insert(gap, stack.begin(), stack.end());
    }
}

std::vector<ChangedCell> find_tile(const Game& game, const State& state, int phase,
                                   formats::TileIndex tile) {
    const formats::ExportedPhase& painted = game.exported.phases[phase];
    std::set<Cell> candidates;
    const std::vector<formats::TileIndex>& cells = painted.layers.front().cells;
    for (std::size_t i = 0; i < cells.size() && candidates.size() < max_cells_found; ++i) {
        if (cells[i] == tile) {
            candidates.insert(candidates.end(), painted.size.cell_at(i));
        }
    }
    for (const ExportedThing& thing : painted.things) {
        if (thing.tile == tile || thing.under == tile) {
            candidates.insert(thing.at);
        }
    }
    for (const ChangedCell& changed : state.changed_cells) {
        if (changed.tile == tile && changed.place.phase == phase) {
            candidates.insert(changed.place.at);
        }
    }
    for (const Mover& mover : state.movers) {
        if (mover.tile == tile && phase == state.phase) {
            candidates.insert(cell_of(game.tile_size(), mover.at));
        }
    }
    std::vector<ChangedCell> found;
    for (const Cell cell : candidates) {
        if (const ChangedCell top = top_at(game, state, {phase, cell}); top.tile == tile) {
            found.push_back(top);
        }
    }
    return found;
}

void set_cell(const Game& game, State& state, Location place, formats::TileIndex tile) {
    const formats::TileIndex empty = game.exported.phases[place.phase].layers.front().empty;
    Stack stack = stack_at(game, state, place);
    if (!is_thing(game.exported.legend[tile].role)) {
        stack = {{place, tile}};
    } else if (is_thing(role_of(game, stack.back()))) {
        stack.back().tile = tile;
    } else {
        if (role_of(game, stack.back()) == Role::solid) {
            stack = {{place, empty}};
        }
        // A thing that is put back where it was painted has its fields again.
        const ChangedCell painted = painted_stack(game, state, place).back();
        stack.push_back({place, tile, painted.tile == tile ? painted.values : 0});
    }
    put_stack(game, state, place, std::move(stack));
}

void move_top(const Game& game, State& state, Location from, Location to) {
    if (from == to) {
        return;
    }
    Stack left = stack_at(game, state, from);
    Stack arrived = stack_at(game, state, to);
    arrived.push_back({to, left.back().tile, left.back().values});
    left.pop_back();
    if (left.empty()) {
        left.push_back({from, game.exported.phases[from.phase].layers.front().empty});
    }
    put_stack(game, state, from, std::move(left));
    put_stack(game, state, to, std::move(arrived));
}

bool Ground::has_after_changes(Cell cell, std::uint8_t wanted) const {
    const std::span<const ChangedCell> stack = changes_at(state_, {state_.phase, cell});
    if (stack.empty()) {
        return phase().has(cell, wanted);
    }
    std::uint8_t bits = ground_bits(role_of(game_, stack.back()));
    for (const ChangedCell& tile : stack) {
        bits |= ground_bits(role_of(game_, tile)) & Phase::target;
    }
    for (const auto& layer : std::span(game_.exported.phases[state_.phase].layers).subspan(1)) {
        const formats::TileIndex tile = layer.cells[phase().size.index_of(cell)];
        bits |= tile == layer.empty ? 0 : ground_bits(game_.exported.legend[tile].role);
    }
    return (bits & wanted) != 0;
}

Spot Ground::spot_at(Cell cell) const {
    if (!is_changed(cell)) {
        return phase().has(cell, Phase::has_spot) ? *phase().find_spot(cell) : Spot{cell};
    }
    Spot spot{cell};
    const auto add = [&](formats::TileIndex index, const std::optional<Location>& to) {
        const formats::ExportedTile& tile = game_.exported.legend[index];
        spot.locks |= tile.role == Role::door ? key_of_group(game_, tile.group) : 0;
        spot.exit |= tile.role == Role::exit;
        if (is_stairs(tile.role) && to &&
            (to->phase == state_.phase || !in_levels(game_.rules()))) {
            spot.stairs_to = to;
        }
    };
    const ChangedCell& top = changes_at(state_, {state_.phase, cell}).back();
    add(top.tile, game_.scripts->values[top.values].stairs_to);
    for (const ExportedThing& thing : things_at(game_, {state_.phase, cell})) {
        if (thing.layer > 0) {
            add(thing.tile, thing.to);
        }
    }
    return spot;
}

bool Ground::is_free(Cell cell, KeySet keys) const {
    if (!may_enter(cell, keys) || has(cell, Phase::hazard)) {
        return false;
    }
    if (!game_.scripts) {
        return true;
    }
    const ChangedCell top = top_at(game_, state_, {state_.phase, cell});
    return !is_thing(role_of(game_, top)) || !game_.scripts->has(top.tile, Hook::bump);
}

int Ground::targets() const {
    int targets = phase().targets;
    for (const ChangedCell& tile : state_.changed_cells) {
        if (tile.place.phase == state_.phase && &tile == changes_at(state_, tile.place).data()) {
            targets += static_cast<int>(has(tile.place.at, Phase::target)) -
                       static_cast<int>(phase().has(tile.place.at, Phase::target));
        }
    }
    return targets;
}

void take_things(const Game& game, State& state, Cell cell) {
    const Location place{state.phase, cell};
    const Phase& phase = game.phases[state.phase];
    const std::span<const ChangedCell> changes = changes_at(state, place);
    const auto is_pickup = [&](formats::TileIndex tile) {
        return Roles{Role::item, Role::key}.has(game.exported.legend[tile].role);
    };
    const auto is_above = [&](auto& thing) { return thing.layer > 0 && is_pickup(thing.tile); };
    if (phase.has(cell, Phase::has_spot) &&
        (changes.empty() || std::ranges::any_of(things_at(game, place), is_above))) {
        take_pickup(state, *phase.find_spot(cell));
    }
    if (changes.size() > 1 && is_pickup(changes.back().tile)) {
        const formats::ExportedTile& tile = game.exported.legend[changes.back().tile];
        state.items += tile.role == Role::item ? 1 : 0;
        state.keys |= tile.role == Role::key ? key_of_group(game, tile.group) : 0;
        put_stack(game, state, place, {changes.begin(), changes.end() - 1});
    }
}

} // namespace phasewright::runtime
