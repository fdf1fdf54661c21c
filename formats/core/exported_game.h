// An exported game as plain structs: game.json, with the grids and time tables that it names.
#pragma once

#include "formats/core/rules.h"
#include "formats/core/table.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace phasewright::formats {

/// An index into ExportedGame::legend.
using TileIndex = std::uint16_t;

using ExportedValue = std::variant<std::int64_t, double, std::string, bool, Cell>;
using ExportedFields = std::map<std::string, ExportedValue>;

/// How the grid files spell a cell: one character, or a number between commas.
enum class CellKind : std::uint8_t { characters, numbers };
constexpr auto words_of(CellKind) {
    return std::array{"characters", "numbers"};
}

/// Pixels of the atlas.
struct AtlasRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const AtlasRect&) const = default;
};

struct AtlasVariant {
    AtlasRect rect;
    int weight = 1;

    bool operator==(const AtlasVariant&) const = default;
};

/// One step of an animation, which repeats for ever from frame 0 of the game.
struct AtlasFrame {
    AtlasRect rect;
    /// Frames of the game for which it is shown.
    int ticks = 1;
    /// With automatic tiling, its 16 or 47 pictures.
    std::vector<AtlasRect> tiling;

    bool operator==(const AtlasFrame&) const = default;
};

/// How a host draws a tile. The runtime itself reads none of it.
struct TileLook {
    AtlasRect rect;
    /// False stretches the picture over the cell. True draws one pixel a unit, from the cell's
    /// bottom left corner moved by `offset`.
    bool own_size = false;
    Point offset;
    /// The 16 or 47 pictures of automatic tiling, and the other glyphs that count as this one.
    std::vector<AtlasRect> tiling;
    std::vector<std::string> joins;
    /// Every weighted alternative, `rect` first; empty when there is only `rect`.
    std::vector<AtlasVariant> variants;
    /// They take the place of the first variant. Empty for a tile that is still.
    std::vector<AtlasFrame> frames;

    bool operator==(const TileLook&) const = default;
};

struct ExportedTile {
    std::string glyph;
    std::string name;
    Role role = Role::floor;
    std::string group;
    bool in_grid = true;
    /// "#rrggbb" or "#rrggbbaa"; empty when not set.
    std::string colour;
    std::string background;
    std::optional<TileLook> look;
    /// For a thing: whether its usual ground is a target.
    bool on_target = false;
    /// An index into ExportedGame::scripts.
    std::optional<int> script;
    /// With a script: the defaults of its fields, and the names of those that are links.
    ExportedFields fields;
    std::vector<std::string> links;

    bool operator==(const ExportedTile&) const = default;
};

struct ExportedScript {
    /// Its path in the project, for messages. For a stock script, the behaviour's name.
    std::string name;
    std::string file;
    bool stock = false;
    /// It is in `file`, not in game.json.
    std::string text;

    bool operator==(const ExportedScript&) const = default;
};

/// A cell of one of the game's phases.
struct Location {
    int phase = 0;
    Cell at;

    bool operator==(const Location&) const = default;
};

struct ExportedThing {
    TileIndex tile = 0;
    Cell at;
    int layer = 0;
    std::string id;
    /// The ground that is drawn beneath it. Its role does not count.
    TileIndex under = 0;
    /// Where stairs lead, defaults worked out; unset for stairs that lead nowhere.
    std::optional<Location> to;
    /// With the tile's defaults filled in.
    ExportedFields fields;

    bool operator==(const ExportedThing&) const = default;
};

/// In units.
struct ExportedZone {
    std::string name;
    Point at;
    UnitSize size;
    ExportedFields fields;

    bool operator==(const ExportedZone&) const = default;
};

struct ExportedWave {
    std::string name;
    /// The hit box, centred on the sprite's position.
    UnitSize size;
    std::string glyph;
    std::optional<AtlasRect> rect;
    WaveRules rules;
    ExportedFields fields;
    std::vector<AtlasFrame> frames;

    bool operator==(const ExportedWave&) const = default;
};

struct ExportedLayer {
    std::string name;
    std::string file;
    /// The tile that stands for nothing on this layer.
    TileIndex empty = 0;
    double opacity = 1;
    std::string tint = "#ffffff";
    Point offset;
    bool visible = true;
    /// The rows one after another. They are in `file`, not in game.json.
    std::vector<TileIndex> cells;
    /// How far it moves for each unit that the view does.
    Point parallax{1, 1};

    bool operator==(const ExportedLayer&) const = default;
};

struct ExportedPhase {
    std::string name;
    CellSize size;
    /// The first is the main grid, and is always there.
    std::vector<ExportedLayer> layers;
    /// In reading order.
    std::vector<ExportedThing> things;
    std::vector<ExportedZone> zones;
    std::vector<ExportedWave> waves;
    /// The picture that is stretched under the whole phase.
    std::optional<AtlasRect> background;
    /// Empty when there are no waves.
    std::string table_file;
    /// It is in `table_file`, not in game.json.
    Table table;
    Point background_parallax{1, 1};

    bool operator==(const ExportedPhase&) const = default;
};

struct ExportedAtlas {
    std::string file = "atlas.png";
    /// In pixels.
    UnitSize size;

    bool operator==(const ExportedAtlas&) const = default;
};

struct ExportedGame {
    std::string name;
    UnitSize tile_size{32, 32};
    UnitSize pixel_aspect{1, 1};
    CellKind cells = CellKind::characters;
    int fraction_bits = 8;
    PlayRules play;
    std::vector<ExportedTile> legend;
    std::vector<ExportedPhase> phases;
    /// Unset in a game made for a play-test, as are all looks and rectangles.
    std::optional<ExportedAtlas> atlas;
    std::vector<ExportedScript> scripts;

    bool operator==(const ExportedGame&) const = default;
};

} // namespace phasewright::formats
