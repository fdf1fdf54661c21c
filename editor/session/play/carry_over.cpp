#include "editor/session/play/carry_over.h"

#include "runtime/modes/modes.h"
#include "runtime/modes/shooter.h"
#include "runtime/modes/snake.h"
#include "runtime/step.h"

#include <set>

namespace phasewright::session {
namespace {

using runtime::Game;
using runtime::State;

/// A phase whose name is gone was renamed or removed, and the one in its place stands for it.
int same_phase(int phase, const Game& from, const Game& to) {
    const int last = static_cast<int>(to.phases.size()) - 1;
    return to.find_phase(from.phases[phase].name).value_or(std::min(phase, last));
}

void carry_pickups(const State& state, const Game& from, const Game& to, State& carried) {
    for (std::size_t i = 0; i < from.pickups.size(); ++i) {
        if (!state.taken[i]) {
            continue;
        }
        const runtime::Location& place = from.pickups[i];
        if (const runtime::Spot* spot =
                to.phases[same_phase(place.phase, from, to)].find_spot(place.at)) {
            runtime::take_pickup(carried, *spot);
        }
    }
}

void carry_shot_sprites(const State& state, const Game& from, const Game& to, State& carried) {
    // A sprite is known by its wave and the frame of its birth. Twins of a mirrored row share both,
    // and keep their order.
    using Birth = std::pair<std::string_view, int>;
    const auto identify = [](const runtime::TablePlayer& table, const runtime::Sprite& sprite,
                             std::multiset<Birth>& seen) {
        const Birth birth{table.table().waves[sprite.wave], sprite.born};
        seen.insert(birth);
        return std::pair(birth, seen.count(birth));
    };
    const runtime::TablePlayer& old_table = from.phases[state.phase].table;
    const std::vector<runtime::Sprite> unshot = old_table.at(state.clock()).sprites;
    std::set<std::pair<Birth, std::size_t>> shot;
    std::multiset<Birth> seen;
    for (std::size_t slot = 0; slot < unshot.size(); ++slot) {
        if (unshot[slot].live) {
            const auto identity = identify(old_table, unshot[slot], seen);
            if (!state.table.sprites[slot].live) {
                shot.insert(identity);
            }
        }
    }
    seen.clear();
    for (runtime::Sprite& sprite : carried.table.sprites) {
        if (sprite.live && shot.contains(identify(to.phases[carried.phase].table, sprite, seen))) {
            sprite = {};
        }
    }
}

void carry_walker(const State& state, const Game& to, State& carried) {
    const CellSize size = to.phases[carried.phase].size;
    const runtime::Walker& walker = state.walker;
    if (size.contains(walker.cell)) {
        const bool glides_on = size.contains(walker.cell + step_of(walker.heading));
        carried.walker = {walker.cell, walker.heading,
                          glides_on ? std::min(walker.glide, to.rules().step_frames - 1) : 0};
    }
}

void carry_snake(const State& state, const Game& from, const Game& to, State& carried) {
    const CellSize size = to.phases[carried.phase].size;
    const std::vector<Cell> body = runtime::snake_body(from, state);
    if (std::ranges::all_of(body, [&](Cell cell) { return size.contains(cell); })) {
        carried.walker = state.walker;
        carried.snake = state.snake;
        runtime::lay_snake(to, carried, body);
    }
}

} // namespace

State carry_over(const State& state, const Game& from, const Game& to) {
    State carried =
        runtime::begin(to, {same_phase(state.phase, from, to), {}, state.clock(), state.seed});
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
    switch (to.rules().mode) {
    case Mode::explore:
        carry_walker(state, to, carried);
        break;
    case Mode::snake:
        carry_snake(state, from, to, carried);
        break;
    case Mode::shooter:
        carried.shooter = state.shooter;
        carried.shooter.ship =
            runtime::ship_inside_arena(to, to.phases[carried.phase], state.shooter.ship);
        carry_shot_sprites(state, from, to, carried);
        break;
    }
    return carried;
}

} // namespace phasewright::session
