#include "editor/analysis/scripted/novelty.h"

#include "editor/analysis/solver/guided_search.h"
#include "runtime/kinds/kind.h"
#include "runtime/rules/cells.h"

namespace phasewright::analysis {
namespace {

std::int64_t hashed(std::initializer_list<std::int64_t> numbers) {
    return static_cast<std::int64_t>(hash_of(numbers));
}

} // namespace

Novelty::Novelty(const runtime::Game& game) : game_(game) {}

int Novelty::rank_of(const runtime::State& state) {
    // What lasts is known roughly by its count, and exactly by its hash.
    std::int64_t lasting_cells = 0;
    auto exact = static_cast<std::int64_t>(std::hash<std::vector<bool>>()(state.taken));
    things_.clear();
    const auto add_thing = [&](formats::TileIndex tile, Cell at) {
        things_.emplace_back(hash_of({tile, at.x, at.y}), at);
    };
    for (const runtime::ChangedCell& cell : state.changed_cells) {
        const auto stack = runtime::changes_at(state, cell.place);
        if (stack.size() == 1 || cell.place.phase != state.phase) {
            lasting_cells += stack.size() == 1 ? 1 : 0;
            exact = hashed({exact, cell.place.phase, cell.place.at.x, cell.place.at.y, cell.tile});
        } else if (&cell == &stack.back()) {
            add_thing(cell.tile, cell.place.at);
        }
    }
    for (const runtime::Mover& mover : state.movers) {
        add_thing(mover.tile, runtime::cell_of(game_.tile_size(), mover.at));
    }
    for (const runtime::Variable& variable : state.variables) {
        exact = hashed({exact, static_cast<std::int64_t>(std::hash<std::string>()(variable.name)),
                        variable.value});
    }
    const std::int64_t rough =
        hashed({state.phase, lasting_cells, state.items, static_cast<std::int64_t>(state.keys)});
    exact = hashed({exact, rough});

    // In quarters of a cell, for a player who moves freely.
    const runtime::FinePoint centre = runtime::player_centre(game_, state);
    const runtime::FinePoint half = runtime::reach_of(game_.tile_size());
    const std::int64_t player = hashed({centre.x * 2 / half.x, centre.y * 2 / half.y});
    const Cell cell = runtime::kind_of(game_.rules()).player_cell(game_, state);

    int rank = ranks - 1;
    const auto note = [&](int rank_if_new, std::initializer_list<std::int64_t> part) {
        rank = seen_.insert(hash_of(part)).second ? std::min(rank, rank_if_new) : rank;
    };
    note(0, {rough, player});
    note(1, {exact, player});
    for (const auto& [hash, at] : things_) {
        // To walk round a thing, and push it from another side, is new too.
        const Cell apart = at - cell;
        const bool is_beside = std::abs(apart.x) <= 1 && std::abs(apart.y) <= 1;
        const auto thing = static_cast<std::int64_t>(hash);
        note(0, {rough, thing, is_beside ? player : 0});
        note(1, {exact, thing, is_beside ? player : 0});
        note(2, {exact, thing, player});
    }
    return rank;
}

std::size_t Novelty::bytes() const {
    constexpr std::size_t bytes_per_part = 48;
    return seen_.size() * bytes_per_part;
}

} // namespace phasewright::analysis
