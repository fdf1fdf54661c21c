#include "runtime/kinds/kind.h"
#include "runtime/modes/modes.h"
#include "runtime/step.h"

#include "runtime/rules/cells.h"
#include <set>

namespace phasewright::runtime {
namespace {

/// A phase whose name is gone was renamed or removed, and the one in its place stands for it.
int same_phase(int phase, const Game& from, const Game& to) {
    const int last = static_cast<int>(to.phases.size()) - 1;
    return to.find_phase(from.phases[phase].name).value_or(std::min(phase, last));
}

void carry_pickups(const State& state, const Game& from, const Game& to, State& carried) {
    for (std::size_t i = 0; i < from.pickups.size(); ++i) {
        if (!state.taken[i] || (in_levels(to.rules()) && from.pickups[i].phase != state.phase)) {
            continue;
        }
        const Location& place = from.pickups[i];
        if (const Spot* spot = to.phases[same_phase(place.phase, from, to)].find_spot(place.at)) {
            take_pickup(carried, *spot);
        }
    }
}

void carry_removed_sprites(const State& state, const Game& from, const Game& to, State& carried) {
    // A sprite is known by its wave and the frame of its birth. Twins of a mirrored row share both,
    // and keep their order.
    using Birth = std::pair<std::string_view, int>;
    const auto identify = [](const TablePlayer& table, const Sprite& sprite,
                             std::multiset<Birth>& seen) {
        const Birth birth{table.table().waves[sprite.wave], sprite.born};
        seen.insert(birth);
        return std::pair(birth, seen.count(birth));
    };
    const TablePlayer& old_table = from.phases[state.phase].table;
    const std::vector<Sprite> all = old_table.at(state.clock()).sprites;
    std::set<std::pair<Birth, std::size_t>> removed;
    std::multiset<Birth> seen;
    for (std::size_t slot = 0; slot < all.size(); ++slot) {
        if (all[slot].live) {
            const auto identity = identify(old_table, all[slot], seen);
            if (!state.table.sprites[slot].live) {
                removed.insert(identity);
            }
        }
    }
    seen.clear();
    for (Sprite& sprite : carried.table.sprites) {
        if (sprite.live &&
            removed.contains(identify(to.phases[carried.phase].table, sprite, seen))) {
            sprite = {};
        }
    }
}

/// A cell that the user has painted since shows what they painted.
void carry_script_state(const State& state, const Game& from, const Game& to, State& carried) {
    carried.variables = state.variables;
    carried.script = state.script;
    if (!from.scripts || !to.scripts) {
        return;
    }
    for (auto first = state.changed_cells.begin(); first != state.changed_cells.end();) {
        const Location old = first->place;
        const Location place{same_phase(old.phase, from, to), old.at};
        const auto carry = [&](std::span<const ChangedCell> tiles) {
            Stack stack;
            for (const ChangedCell& each : tiles) {
                if (const auto tile =
                        to.scripts->find_tile(from.exported.legend[each.tile].glyph)) {
                    stack.push_back({place, *tile, same_values(each.values, from, to)});
                }
            }
            return stack;
        };
        const std::span<const ChangedCell> tiles = changes_at(state, old);
        first += std::ssize(tiles);
        const Stack stack = carry(tiles);
        if (to.phases[place.phase].size.contains(place.at) && !stack.empty() &&
            std::ranges::equal(carry(painted_stack(from, state, old)),
                               painted_stack(to, carried, place), {}, &ChangedCell::tile,
                               &ChangedCell::tile)) {
            put_stack(to, carried, place, stack);
        }
    }
}

} // namespace

State carry_over(const State& state, const Game& from, const Game& to) {
    State carried = begin(
        to, {same_phase(state.phase, from, to), {}, state.clock(), state.seed, state.one_level});
    carried.frame = state.frame;
    carried.outcome = state.outcome;
    carried.cause = state.cause;
    if (from.rules().mode != to.rules().mode) {
        return carried;
    }
    carried.last_input = state.last_input;
    carried.score = state.score;
    carried.lives = state.lives;
    carry_pickups(state, from, to, carried);
    carry_removed_sprites(state, from, to, carried);
    carried.moves = state.moves;
    carry_script_state(state, from, to, carried);
    kind_of(to.rules()).carry_over(from, state, to, carried);
    return carried;
}

} // namespace phasewright::runtime
