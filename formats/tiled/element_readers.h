// Readers of the elements that maps, tilesets and templates share. Each leaves its faults with the
// document. Private to this folder.
#pragma once

#include "formats/tiled/document.h"

namespace phasewright::formats::tiled {

/// The `<properties>` of an element.
Properties read_properties(Document& document, pugi::xml_node owner, std::vector<Loss>& losses);
/// Tiled 1.9 writes `class` where the versions before and after it write `type`.
std::string read_type(const Document& document, pugi::xml_node element);

/// The `<tileset>` of a map or a template, following its `source` if it has one.
Tileset read_tileset(Document& document, pugi::xml_node element, std::vector<Loss>& losses);

/// Reads the objects of one map, and each template that they use once.
class ObjectReader {
public:
    /// A tileset that only a template names is added to the map.
    ObjectReader(Document& document, Map& map) : document_(&document), map_(&map) {}

    Object read(pugi::xml_node element);

private:
    const Object& template_of(pugi::xml_node element);
    Gid first_gid_in_map(Tileset tileset);

    Document* document_;
    Map* map_;
    std::map<std::filesystem::path, Object> templates_;
};

} // namespace phasewright::formats::tiled
