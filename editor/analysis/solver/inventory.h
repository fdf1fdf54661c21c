// What a player has picked up, as far as it bears on the win.
#pragma once

#include "runtime/game.h"

#include <bit>
#include <tuple>

namespace phasewright::analysis {

struct Inventory {
    runtime::KeySet keys = 0;
    int items = 0;
    /// One for each of Game::pickups; empty when items are of no account.
    std::vector<bool> taken;

    bool operator<(const Inventory& other) const {
        return std::tie(keys, taken) < std::tie(other.keys, other.taken);
    }

    bool lacks_items_of(const runtime::Spot& spot) const {
        return spot.items > 0 && !taken.empty() && !taken[spot.pickup];
    }
    bool gains_from(const runtime::Spot& spot) const {
        return (spot.keys & ~keys) != 0 || lacks_items_of(spot);
    }
    void take(const runtime::Spot& spot) {
        keys |= spot.keys;
        if (lacks_items_of(spot)) {
            taken[spot.pickup] = true;
            items += spot.items;
        }
    }
    int size() const { return items + std::popcount(keys); }
};

} // namespace phasewright::analysis
