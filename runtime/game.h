// A game made ready to play. It never changes, so any number of runs and threads can share it.
#pragma once

#include "formats/core/error.h"
#include "formats/core/exported_game.h"
#include "runtime/box.h"
#include "runtime/table_player.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

namespace phasewright::runtime {

using formats::Location;

/// Bit N stands for Game::key_groups[N].
using KeySet = std::uint64_t;
inline constexpr int max_key_groups = 64;
/// Another name for it, which released programs use.
inline constexpr int most_key_groups = max_key_groups;

/// What the things on one cell, on all layers, do to a player.
struct Spot {
    static constexpr int no_pickup = -1;

    Cell at;
    /// The keys that its doors ask for.
    KeySet locks = 0;
    /// Index into Game::pickups, where there are items or keys to take.
    int pickup = no_pickup;
    int items = 0;
    KeySet keys = 0;
    bool exit = false;
    std::optional<Location> stairs_to;
};

/// Why play begins on a phase's `start`.
enum class StartKind : std::uint8_t { placed, stairs, free_cell, no_free_cell };

/// A view that moves by itself. It begins on `first_view`, and stops when it has gone `travel`.
struct Scroll {
    Box first_view;
    /// Per frame.
    FinePoint speed;
    FinePoint travel;

    bool moves() const { return speed != FinePoint{}; }
    Box view_at(int clock) const;
    /// The clock at which it stops.
    int frames() const;
};

struct Phase {
    /// Bits of `cells`. A role on any layer sets its bit.
    static constexpr std::uint8_t solid = 1;
    static constexpr std::uint8_t hazard = 2;
    static constexpr std::uint8_t has_spot = 4;
    /// Also under a thing.
    static constexpr std::uint8_t target = 8;
    static constexpr std::uint8_t platform = 16;
    static constexpr std::uint8_t ladder = 32;

    std::string name;
    CellSize size;
    std::vector<std::uint8_t> cells;
    /// In reading order.
    std::vector<Spot> spots;
    Cell start;
    StartKind start_kind = StartKind::placed;
    /// The zone named `arena`, cut to the grid, or else the whole grid.
    Box arena;

    TablePlayer table;
    /// Half the hit box of each of the table's waves.
    std::vector<FinePoint> wave_reach;
    /// Fine units in one table unit.
    Fine table_unit = 1;
    /// The clock at which the table has been outlived.
    int end_frame = 0;

    /// For each of the table's waves.
    std::vector<WaveRules> wave_rules;
    /// Those that the goal counts here: the whole game's, or with levels the phase's own.
    int items_needed = 0;
    int targets = 0;
    /// Whether opposite edges join.
    bool wraps = false;
    Scroll scroll;

    // The cell must lie inside the grid.
    bool is_solid(Cell cell) const { return (cells[size.index_of(cell)] & solid) != 0; }
    bool is_hazard(Cell cell) const { return (cells[size.index_of(cell)] & hazard) != 0; }
    /// False outside the grid.
    bool has(Cell cell, std::uint8_t bits) const {
        return size.contains(cell) && (cells[size.index_of(cell)] & bits) != 0;
    }
    /// Null where no thing with a rule stands.
    const Spot* spot_at(Cell cell) const {
        return (cells[size.index_of(cell)] & has_spot) != 0 ? find_spot(cell) : nullptr;
    }
    const Spot* find_spot(Cell cell) const;

    // With no clock, these place a wave that is `on_screen` as its table has it.
    FinePoint centre_of(const Sprite& sprite, int clock) const;
    Box box_of(const Sprite& sprite, int clock) const {
        return Box::around(centre_of(sprite, clock), wave_reach[sprite.wave]);
    }
    FinePoint centre_of(const Sprite& sprite) const {
        return {sprite.x * table_unit, sprite.y * table_unit};
    }
    Box box_of(const Sprite& sprite) const {
        return Box::around(centre_of(sprite), wave_reach[sprite.wave]);
    }
};

struct ScriptRules;

struct Game {
    /// For hosts to draw from. Its tables have moved into `phases`.
    formats::ExportedGame exported;
    std::vector<Phase> phases;
    /// The groups that have a door.
    std::vector<std::string> key_groups;
    /// Every cell with an item or a key, by phase and then in reading order.
    std::vector<Location> pickups;
    /// In the whole game.
    int items = 0;
    /// Null unless runtime/scripts/scripts.h made the game, and a cell of it has a script.
    std::shared_ptr<const ScriptRules> scripts;

    const PlayRules& rules() const { return exported.play; }
    UnitSize tile_size() const { return exported.tile_size; }
    /// Ignores the case of ASCII letters.
    std::optional<int> find_phase(std::string_view name) const;
};

/// `exported` is as formats::read_export gives it. Fails past the limit of key groups, and on
/// settings that make no sense. It leaves scripts out.
Result<Game> make_game(formats::ExportedGame exported);
/// The bit of Phase::cells for a role of the ground, or 0.
std::uint8_t ground_bits(Role role);
/// For a caller whose grids are in a form of its own: the layers' cells are not read. `grounds`
/// has, for each cell of each phase, the `ground_bits` of the tiles there.
Result<Game> make_game_on(std::vector<std::vector<std::uint8_t>> grounds,
                          formats::ExportedGame exported);
/// From the folder that the text export wrote. Refuses a game with scripts.
Result<Game> load_game(const std::filesystem::path& folder);

} // namespace phasewright::runtime
