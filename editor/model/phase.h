// One level: its layers, and what a grid cannot say.
#pragma once

#include "editor/model/route.h"
#include "editor/model/shared.h"

#include <algorithm>

namespace phasewright::formats {
struct GridText;
} // namespace phasewright::formats

namespace phasewright::model {

/// Where a grid is saved.
struct GridFile {
    /// Relative to the project file. Empty until saving chooses a name like its neighbours'.
    std::string path;
    /// Which level of a file that holds several, from 1; 0 for a file of its own.
    int level = 0;
    /// The text that the grid was read from, so that saving changes only what was edited.
    std::shared_ptr<const formats::GridText> text;

    bool operator==(const GridFile&) const = default;
};

inline constexpr double max_parallax = 100;
inline Point allowed_parallax(Point wanted) {
    return {std::clamp(wanted.x, -max_parallax, max_parallax),
            std::clamp(wanted.y, -max_parallax, max_parallax)};
}

struct Layer {
    std::string name;
    Grid grid;
    /// Extra layers only: the tile that the eraser leaves and that draws nothing.
    TileId empty = 0;
    double opacity = 1;
    Colour tint = white;
    Point offset;
    bool visible = true;
    bool locked = false;
    GridFile file;
    /// How far it moves for each unit that the view does.
    Point parallax{1, 1};

    bool operator==(const Layer&) const = default;
};

/// What is known of a thing beyond its glyph. A thing in the grid with nothing to add has none;
/// for a tile that is not `in_grid` the entry is the thing.
struct ThingEntry {
    TileId tile = 0;
    Cell at;
    /// Index into the phase's layers.
    int layer = 0;
    std::string id;
    /// Stairs: "phase/id", or empty for the default destination.
    std::string to;
    std::optional<TileId> under;
    Fields fields;
    Origin origin;
    TiledDetails tiled;

    bool operator==(const ThingEntry&) const = default;
};

/// A named rectangle, in units.
struct Zone {
    std::string name;
    Point at;
    UnitSize size;
    Fields fields;
    Origin origin;
    TiledDetails tiled;

    bool operator==(const Zone&) const = default;
};

struct Phase {
    std::string name;
    /// All of one size, drawn in order. The first is the main grid, and is always there.
    std::vector<Layer> layers{1};
    /// A picture's path, or a colour as "#rrggbb".
    std::string background;
    Shared<std::vector<ThingEntry>> entries;
    std::vector<Zone> zones;
    Shared<std::vector<Route>> routes;
    std::vector<Wave> waves;
    std::vector<TiledObjectLayer> tiled_layers;
    Point background_parallax{1, 1};

    const Grid& grid() const { return layers.front().grid; }
    Grid& grid() { return layers.front().grid; }
    CellSize size() const { return grid().size(); }
    const Route* find_route(std::string_view route_name) const;

    bool operator==(const Phase&) const = default;
};

} // namespace phasewright::model
