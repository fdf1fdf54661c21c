#include "formats/tiled/tmx_writer.h"

#include "formats/core/path_text.h"
#include "formats/tiled/values.h"
#include "formats/unicode.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <cmath>
#include <sstream>

namespace phasewright::formats::tiled {
namespace {

constexpr const char* tmx_version = "1.8";

/// XML has no way to write most control characters, so they become U+FFFD.
std::string xml_text(std::string_view text) {
    constexpr char32_t replacement = 0xFFFD;
    std::string allowed;
    for (const char32_t letter : code_points(text)) {
        const bool control = letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r';
        const bool reserved = letter == 0xFFFE || letter == 0xFFFF;
        allowed += to_utf8(control || reserved ? replacement : letter);
    }
    return allowed;
}

template <class Value>
void put(pugi::xml_node element, const char* name, const Value& value) {
    element.append_attribute(name) = xml_text(fmt::format("{}", value)).c_str();
}

/// Leaves out an attribute that has its default.
template <class Value, class Usual>
void put_unless(pugi::xml_node element, const char* name, const Value& value, const Usual& usual) {
    if (value != usual) {
        put(element, name, value);
    }
}

pugi::xml_node begin_xml(pugi::xml_document& document, const char* root_name) {
    const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    put(declaration, "version", "1.0");
    put(declaration, "encoding", "UTF-8");
    const pugi::xml_node root = document.append_child(root_name);
    put(root, "version", tmx_version);
    return root;
}

std::string xml_bytes(const pugi::xml_document& document) {
    std::ostringstream bytes;
    document.save(bytes, " ");
    return bytes.str();
}

void write_properties(pugi::xml_node owner, const Properties& properties) {
    if (properties.empty()) {
        return;
    }
    pugi::xml_node list = owner.append_child("properties");
    for (const auto& [name, property] : properties) {
        const pugi::xml_node element = list.append_child("property");
        put(element, "name", name);
        put_unless(element, "type", word_for(property.type), word_for(PropertyType::text));
        put(element, "value", property.value);
    }
}

pugi::xml_node write_image(pugi::xml_node owner, const std::filesystem::path& path) {
    const pugi::xml_node image = owner.append_child("image");
    put(image, "source", path_text(path));
    return image;
}

void write_tile_details(pugi::xml_node element, const TileDetails& tile) {
    put_unless(element, "type", tile.type, "");
    if (tile.part) {
        put(element, "x", tile.part->x);
        put(element, "y", tile.part->y);
        put(element, "width", tile.part->width);
        put(element, "height", tile.part->height);
    }
    write_properties(element, tile.properties);
    if (!tile.image.empty()) {
        write_image(element, tile.image);
    }
    pugi::xml_node animation =
        tile.frames.empty() ? pugi::xml_node() : element.append_child("animation");
    for (const AnimationFrame& frame : tile.frames) {
        const pugi::xml_node step = animation.append_child("frame");
        put(step, "tileid", frame.id);
        put(step, "duration", frame.milliseconds);
    }
}

void write_object(pugi::xml_node element, const Object& object) {
    put(element, "id", object.id);
    put_unless(element, "name", object.name, "");
    put_unless(element, "type", object.type, "");
    put_unless(element, "gid", object.gid, Gid{0});
    put(element, "x", object.at.x);
    put(element, "y", object.at.y);
    put_unless(element, "width", object.size.x, 0.0);
    put_unless(element, "height", object.size.y, 0.0);
    put_unless(element, "rotation", object.rotation, 0.0);
    put_unless(element, "opacity", object.opacity, 1.0);
    put_unless(element, "visible", static_cast<int>(object.visible), 1);
    write_properties(element, object.properties);
    if (object.shape == Shape::rectangle || object.shape == Shape::tile) {
        return;
    }
    const pugi::xml_node shape = element.append_child(std::string(word_for(object.shape)).c_str());
    std::string points;
    for (const Point point : object.points) {
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.x, point.y);
    }
    put_unless(shape, "points", points, "");
    if (!object.text.empty()) {
        shape.text() = xml_text(object.text).c_str();
    }
}

pugi::xml_node write_layer(pugi::xml_node map, const char* kind, int id, const LayerStyle& style) {
    const pugi::xml_node layer = map.append_child(kind);
    put(layer, "id", id);
    put(layer, "name", style.name);
    put_unless(layer, "visible", static_cast<int>(style.visible), 1);
    put_unless(layer, "locked", static_cast<int>(style.locked), 0);
    put_unless(layer, "opacity", style.opacity, 1.0);
    put_unless(layer, "tintcolor", argb_text(style.tint), argb_text(white));
    put_unless(layer, "offsetx", style.offset.x, 0.0);
    put_unless(layer, "offsety", style.offset.y, 0.0);
    put_unless(layer, "parallaxx", style.parallax.x, 1.0);
    put_unless(layer, "parallaxy", style.parallax.y, 1.0);
    return layer;
}

/// Where a layer's cells go. No other text can look like it, as theirs has every "<" escaped.
constexpr std::string_view cells_mark = "<cells />";

void write_cells_mark(pugi::xml_node layer, CellSize size) {
    put(layer, "width", size.width);
    put(layer, "height", size.height);
    pugi::xml_node data = layer.append_child("data");
    put(data, "encoding", "csv");
    // Between texts, the mark is not indented.
    data.append_child(pugi::node_pcdata);
    data.append_child("cells");
    data.append_child(pugi::node_pcdata);
}

/// The cells are nearly all of a map and need no escaping, so they stay out of the XML tree.
std::string with_cells(std::string_view xml, CellSize size, std::span<const LayerToWrite> layers) {
    constexpr std::size_t usual_cell = std::string_view("123,").size();
    std::string text;
    text.reserve(xml.size() + layers.size() * (size.area() * usual_cell + size.height));
    for (const LayerToWrite& layer : layers) {
        const std::size_t mark = xml.find(cells_mark);
        text += xml.substr(0, mark);
        append_layer_csv(text, size, layer.rows);
        xml.remove_prefix(mark + cells_mark.size());
    }
    text += xml;
    return text;
}

} // namespace

std::string write_tmx(const Map& map, std::span<const LayerToWrite> tile_layers) {
    pugi::xml_document document;
    pugi::xml_node root = begin_xml(document, "map");
    put(root, "orientation", "orthogonal");
    put(root, "renderorder", map.render_order);
    put(root, "width", map.size.width);
    put(root, "height", map.size.height);
    put(root, "tilewidth", map.tile_size.width);
    put(root, "tileheight", map.tile_size.height);
    put(root, "infinite", 0);
    write_properties(root, map.properties);
    for (const Tileset& tileset : map.tilesets) {
        const pugi::xml_node element = root.append_child("tileset");
        put(element, "firstgid", tileset.first_gid);
        put(element, "source", path_text(tileset.source));
    }
    int layer_id = 1;
    int last_object_id = 0;
    for (const ImageLayer& layer : map.image_layers) {
        write_image(write_layer(root, "imagelayer", layer_id++, layer.style), layer.image);
    }
    std::ptrdiff_t written = 0;
    const auto write_tile_layers_up_to = [&](std::ptrdiff_t end) {
        for (; written < std::min(end, std::ssize(tile_layers)); ++written) {
            write_cells_mark(write_layer(root, "layer", layer_id++, tile_layers[written].style),
                             map.size);
        }
    };
    for (const ObjectLayer& layer : map.object_layers) {
        write_tile_layers_up_to(layer.tile_layers_below);
        pugi::xml_node group = write_layer(root, "objectgroup", layer_id++, layer.style);
        for (const Object& object : layer.objects) {
            write_object(group.append_child("object"), object);
            last_object_id = std::max(last_object_id, object.id);
        }
    }
    write_tile_layers_up_to(std::ssize(tile_layers));
    put(root, "nextlayerid", layer_id);
    put(root, "nextobjectid", std::int64_t{last_object_id} + 1);
    return with_cells(xml_bytes(document), map.size, tile_layers);
}

std::string write_tsx(const Tileset& tileset) {
    const bool is_sheet = !tileset.image.empty();
    const CellSize cells = is_sheet ? tileset.cells_in(tileset.image_size) : CellSize();
    pugi::xml_document document;
    pugi::xml_node root = begin_xml(document, "tileset");
    put(root, "name", tileset.name);
    put(root, "tilewidth", tileset.tile_size.width);
    put(root, "tileheight", tileset.tile_size.height);
    put_unless(root, "spacing", tileset.spacing, 0);
    put_unless(root, "margin", tileset.margin, 0);
    put(root, "tilecount", is_sheet ? cells.area() : tileset.tiles.size());
    put(root, "columns", cells.width);
    put_unless(root, "objectalignment", tileset.object_alignment, "");
    if (tileset.offset != Point()) {
        const pugi::xml_node offset = root.append_child("tileoffset");
        put(offset, "x", std::lround(tileset.offset.x));
        put(offset, "y", std::lround(tileset.offset.y));
    }
    if (is_sheet) {
        const pugi::xml_node image = write_image(root, tileset.image);
        if (const auto key = tileset.transparent) {
            put(image, "trans", fmt::format("{:02x}{:02x}{:02x}", key->r, key->g, key->b));
        }
        put(image, "width", tileset.image_size.width);
        put(image, "height", tileset.image_size.height);
    }
    for (const auto& [id, tile] : tileset.tiles) {
        const pugi::xml_node element = root.append_child("tile");
        put(element, "id", id);
        write_tile_details(element, tile);
    }
    return xml_bytes(document);
}

} // namespace phasewright::formats::tiled
