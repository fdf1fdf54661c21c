// What a Tiled map said and a phase has no place for. Only the `tmx` target uses it, to write the
// map's objects back as they were.
#pragma once

#include "editor/model/field.h"
#include "formats/colour.h"
#include "formats/tiled/shape.h"

#include <memory>
#include <optional>

namespace phasewright::model {

struct TiledObject {
    /// The name of its object layer.
    std::string layer;
    int id = 0;
    /// Its place in the layer, if the ids do not give that.
    int order = 0;
    /// Set if the thing, zone or route had to take another name.
    std::optional<std::string> name;
    std::string class_name;
    formats::tiled::Shape shape = formats::tiled::Shape::rectangle;
    Point at;
    /// Where our thing's cell, zone or first node was then. The object moves as far as that has.
    Point imported_at;
    Point size;
    double rotation = 0;
    std::vector<Point> points;
    double opacity = 1;
    bool visible = true;
    /// Of a route, which has no fields of its own.
    Fields fields;
    /// Tiled's types of the properties that would otherwise be written in another way.
    Fields types;

    bool operator==(const TiledObject&) const = default;
};

/// Few things have details, so they are kept out of line, and shared between copies.
struct TiledDetails {
    std::shared_ptr<const TiledObject> object;

    bool operator==(const TiledDetails& other) const {
        return object == other.object || (object && other.object && *object == *other.object);
    }
};

struct TiledObjectLayer {
    std::string name;
    double opacity = 1;
    Colour tint = white;
    Point offset;
    bool visible = true;
    bool locked = false;
    int tile_layers_above = 0;
    Point parallax{1, 1};

    bool operator==(const TiledObjectLayer&) const = default;
};

struct TiledTile {
    /// Set if it is not the tile's role.
    std::optional<std::string> class_name;
    /// The `objectalignment` of its tileset.
    std::string alignment;

    bool operator==(const TiledTile&) const = default;
};

} // namespace phasewright::model
