// A map of the Tiled editor, whether it came as TMX or as JSON. Lengths are in pixels.
#pragma once

#include "formats/colour.h"
#include "formats/core/error.h"
#include "formats/core/geometry.h"
#include "formats/core/words.h"
#include "formats/image.h"
#include "formats/tiled/shape.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace phasewright::formats::tiled {

/// A tile's number across all the tilesets of a map, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;
inline constexpr Gid flip_x_bit = 0x8000'0000;
inline constexpr Gid flip_y_bit = 0x4000'0000;
inline constexpr Gid flip_diagonal_bit = 0x2000'0000;
/// Also leaves out the fourth bit, which only hexagonal maps use.
inline constexpr Gid number_bits = 0x0FFF'FFFF;

enum class PropertyType { text, integer, real, boolean, colour, file, object };
constexpr auto words_of(PropertyType) {
    return std::array{"string", "int", "float", "bool", "color", "file", "object"};
}

struct Property {
    PropertyType type = PropertyType::text;
    std::string value;
};
using Properties = std::map<std::string, Property>;

struct AnimationFrame {
    /// A tile of the same tileset.
    int id = 0;
    int milliseconds = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// What a tileset says about one of its tiles.
struct TileDetails {
    /// What newer versions of Tiled call the class.
    std::string type;
    Properties properties;
    /// In a collection of images only.
    std::filesystem::path image;
    std::optional<PixelRect> part;
    std::vector<AnimationFrame> frames;
};

struct Tileset {
    std::string name;
    Gid first_gid = 1;
    /// The file of an external tileset.
    std::filesystem::path source;
    /// Empty for a collection of images.
    std::filesystem::path image;
    /// Both as the file states them, for the picture as it was then; 0 if it does not.
    UnitSize image_size;
    int columns = 0;
    std::optional<Colour> transparent;
    UnitSize tile_size;
    int margin = 0;
    int spacing = 0;
    Point offset;
    /// Such as "top" or "center"; empty for the bottom left.
    std::string object_alignment;
    /// Whether tiles are drawn at the size of the map's cells rather than at their own.
    bool fits_grid = false;
    std::map<int, TileDetails> tiles;
    Place place;

    /// Columns and rows of whole tiles in a picture of this size.
    CellSize cells_in(UnitSize picture) const {
        return {std::max(0, (picture.width - margin + spacing) / (tile_size.width + spacing)),
                std::max(0, (picture.height - margin + spacing) / (tile_size.height + spacing))};
    }
};

/// What every kind of layer has, already combined with the values of the groups that hold it.
struct LayerStyle {
    std::string name;
    double opacity = 1;
    Colour tint = white;
    Point offset;
    bool visible = true;
    bool locked = false;
    Place place;
    Point parallax{1, 1};

    /// Whether the layer shows its pictures just as they are.
    bool plain() const { return visible && opacity == 1 && tint == white; }
};

/// The rows of a rectangle of cells.
struct Chunk {
    CellRect area;
    std::vector<Gid> gids;
};

struct TileLayer {
    LayerStyle style;
    /// One, unless the map is infinite.
    std::vector<Chunk> chunks;
};

struct ImageLayer {
    LayerStyle style;
    std::filesystem::path image;
    int tile_layers_below = 0;
};

/// With its template, if it has one, already applied.
struct Object {
    /// 0 if it has none.
    int id = 0;
    std::string name;
    std::string type;
    Shape shape = Shape::rectangle;
    /// Of a tile object.
    Gid gid = 0;
    Point at;
    Point size;
    /// Degrees clockwise round `at`.
    double rotation = 0;
    /// Of a polygon or a polyline, relative to `at`.
    std::vector<Point> points;
    std::string text;
    double opacity = 1;
    bool visible = true;
    Properties properties;
    Place place;
};

struct ObjectLayer {
    LayerStyle style;
    std::vector<Object> objects;
    int tile_layers_below = 0;
};

/// Something that a file holds and that is left behind.
struct Loss {
    Place place;
    /// The same words for every loss of one kind.
    std::string what;
    /// It has no effect in the project, but the `tmx` target writes it back.
    bool kept_for_tiled = false;
};

struct Map {
    CellSize size;
    UnitSize tile_size;
    bool infinite = false;
    std::string render_order = "right-down";
    Properties properties;
    /// By rising `first_gid`.
    std::vector<Tileset> tilesets;
    /// Each kind from the bottom up.
    std::vector<ImageLayer> image_layers;
    std::vector<TileLayer> tile_layers;
    std::vector<ObjectLayer> object_layers;
    std::vector<Loss> losses;
    Place place;
};

} // namespace phasewright::formats::tiled
