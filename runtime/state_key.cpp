#include "runtime/kinds/kind.h"

namespace phasewright::runtime {

void StateKey::add(std::initializer_list<std::int64_t> numbers) {
    // Seven bits a byte, with the sign lowest, so that small numbers are short.
    for (const std::int64_t number : numbers) {
        auto bits = static_cast<std::uint64_t>(number << 1 ^ number >> 63);
        for (; bits >= 128; bits >>= 7U) {
            bytes_ += static_cast<char>(bits | 128U);
        }
        bytes_ += static_cast<char>(bits);
    }
}

StateKey key_of(const Game& game, const State& state) {
    StateKey key;
    key.add({state.phase, state.lives, std::ssize(state.movers), std::ssize(state.changed_cells),
             std::ssize(state.variables)});
    for (const bool taken : state.taken) {
        key.add({taken ? 1 : 0});
    }
    for (const Sprite& sprite : state.table.sprites) {
        key.add({sprite.live ? 1 : 0});
    }
    // Two boxes that have changed places are the same state.
    std::vector<Mover> movers = state.movers;
    std::ranges::sort(movers, {}, [](auto& mover) { return std::pair(mover.at.y, mover.at.x); });
    for (const Mover& mover : movers) {
        key.add({mover.tile, mover.at.x, mover.at.y, mover.values});
    }
    for (const auto& [place, tile, values] : state.changed_cells) {
        key.add({place.phase, place.at.x, place.at.y, tile, values});
    }
    for (const Variable& variable : state.variables) {
        for (const char letter : variable.name) {
            key.add({letter});
        }
        key.add({0, variable.value});
    }
    if (game.scripts) {
        const ScriptState& script = state.script;
        key.add({state.items, static_cast<std::int64_t>(state.keys), script.draws,
                 script.slide ? static_cast<int>(*script.slide) : -1, std::ssize(script.refused)});
        for (const Cell cell : script.refused) {
            key.add(cell);
        }
    }
    kind_of(game.rules()).add_to_key(state, key);
    return key;
}

std::size_t bytes_of(const State& state) {
    const std::size_t shots = state.shooter.shots.size() + state.shooter.enemy_shots.size();
    return sizeof state + state.table.sprites.size() * sizeof(Sprite) + shots * sizeof(Shot) +
           state.snake.board.size() + state.taken.size() / 8 + state.movers.size() * sizeof(Mover) +
           state.changed_cells.size() * sizeof(ChangedCell) +
           state.variables.size() * sizeof(Variable) + state.script.message.size();
}

} // namespace phasewright::runtime
