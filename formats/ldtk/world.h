// A project of the LDtk editor, as far as its levels need it. Lengths are in pixels.
#pragma once

#include "formats/core/geometry.h"
#include "formats/image.h"

#include <map>
#include <set>
#include <variant>

namespace phasewright::formats::ldtk {

struct Tileset {
    std::string name;
    /// Empty for LDtk's own icons.
    std::filesystem::path image;
    int tile_size = 16;
    int margin = 0;
    int spacing = 0;
    CellSize cells;
};

struct GridValue {
    std::string name;
    Colour colour;
};

struct LayerKind {
    std::map<int, GridValue> values;
    /// How far it moves for each unit that the view does.
    Point parallax{1, 1};
    /// The point of a cell, from (0, 0) to (1, 1), on which a tile of another size is centred.
    Point tile_pivot;
};

struct PlacedTile {
    /// The top left, in the layer and in the tileset's picture.
    Cell at;
    Cell source;
    bool flip_x = false;
    bool flip_y = false;
    double opacity = 1;
};

struct Field {
    std::string name;
    /// As LDtk names it, such as "Int" or "LocalEnum.Item". An array's items are fields of their
    /// own, "name.1", "name.2" and so on.
    std::string type;
    /// A reference holds the other entity's `id`.
    std::variant<std::int64_t, double, std::string, bool, Cell> value;
};

struct EntityKind {
    UnitSize size;
    /// Whether its picture keeps its own size, whatever the entity's.
    bool full_size = false;
};

struct Entity {
    std::string name;
    std::string id;
    int kind = 0;
    /// In the cells of its layer.
    Cell cell;
    /// Where its pivot is, which lies from (0, 0) to (1, 1) within it.
    Cell at;
    Point pivot;
    UnitSize size;
    std::optional<Colour> colour;
    /// Its picture, if `part` is set.
    int tileset = 0;
    std::optional<PixelRect> part;
    std::vector<Field> fields;
};

struct Layer {
    std::string name;
    int kind = 0;
    int cell_size = 16;
    CellSize size;
    double opacity = 1;
    Point offset;
    bool visible = true;
    /// Of an integer grid, row after row; 0 is nothing. Empty for any other layer.
    std::vector<int> values;
    std::optional<int> tileset;
    /// From the bottom up.
    std::vector<PlacedTile> tiles;
    bool holds_entities = false;
    std::vector<Entity> entities;
};

struct Level {
    std::string name;
    UnitSize size;
    std::optional<Colour> background_colour;
    std::filesystem::path background;
    std::vector<Field> fields;
    /// From the bottom up.
    std::vector<Layer> layers;
};

struct World {
    /// These three are by LDtk's `uid`.
    std::map<int, Tileset> tilesets;
    std::map<int, LayerKind> layer_kinds;
    std::map<int, EntityKind> entity_kinds;
    /// The values of each enum, by its name.
    std::map<std::string, std::vector<std::string>> enums;
    std::vector<Level> levels;
    /// What the files hold and these structs do not.
    std::set<std::string> left_out;
};

/// Reads a .ldtk file, and the level files that it names.
Result<World> read_world(const std::filesystem::path& path);

} // namespace phasewright::formats::ldtk
