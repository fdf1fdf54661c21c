// What to generate.
#pragma once

#include "formats/core/error.h"
#include "formats/core/geometry.h"
#include "formats/core/words.h"

#include <cstdint>

namespace phasewright::model {

enum class DungeonKind { caves, rooms, maze };
constexpr auto words_of(DungeonKind) {
    return std::array{"caves", "rooms", "maze"};
}

struct DungeonOptions {
    DungeonKind kind = DungeonKind::rooms;
    int floors = 3;
    /// Of each floor, border included.
    CellSize size{40, 25};
    /// Cells of wall along each edge.
    int border = 1;
    std::uint64_t seed = 1;
    /// On every floor but the last, and on every floor but the first.
    int stairs_down = 2;
    int stairs_up = 1;
    /// On each floor; unset, they follow its size.
    std::optional<int> items;
    std::optional<int> traps;

    bool operator==(const DungeonOptions&) const = default;

    CellRect inside() const { return CellRect{{}, size}.grown(-border); }
    /// For a floor with this many cells inside its border.
    int items_for(std::size_t cells) const;
    int traps_for(std::size_t cells) const;
};

/// Refuses what cannot be generated, and says what can.
Status check_options(const DungeonOptions& options);

} // namespace phasewright::model
