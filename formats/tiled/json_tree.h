// Reads Tiled's JSON into the elements that TMX has for the same things, so that one reader serves
// both formats. Private to this folder.
#pragma once

#include "formats/core/error.h"

#include <pugixml.hpp>

namespace phasewright::formats::tiled {

/// The root is named "map", "tileset" or "template", or "json" for a file of some other program.
Status parse_json_tree(std::string_view text, const std::string& file, pugi::xml_document& tree);

} // namespace phasewright::formats::tiled
