// How fields, routes and waves are written as Tiled's custom properties, and read back.
#pragma once

#include "editor/model/project.h"
#include "formats/tiled/map.h"

namespace phasewright::storage {

namespace tiled = formats::tiled;

/// Takes a property out of the list, and gives its value.
std::optional<std::string> take_property(tiled::Properties& properties, const std::string& name);

/// The same for a property that holds a word of the enum. Any other value stays in the list.
template <class Enum>
std::optional<Enum> take_word(tiled::Properties& properties, const std::string& name) {
    const auto found = properties.find(name);
    const auto word =
        found == properties.end() ? std::nullopt : parse_word<Enum>(found->second.value);
    if (word) {
        properties.erase(found);
    }
    return word;
}

/// A value that does not fit its type stays text.
model::FieldSpec field_from(const std::string& name, const tiled::Property& property);
model::Fields fields_from(const tiled::Properties& properties);
/// `specs` says which texts are colours.
tiled::Properties properties_from(const model::Fields& fields,
                                  const std::vector<model::FieldSpec>& specs = {});

bool is_route_property(std::string_view name);
/// The property of a route that holds the gid of an animated wave, counted from 0.
std::string wave_tile_property(std::size_t wave);
/// A route's timing, and the waves of the phase that travel it.
tiled::Properties route_properties(const model::Route& route,
                                   const std::vector<const model::Wave*>& waves);
/// Takes those properties out of the list, sets them on the route, and gives its waves. One
/// whose value cannot be used stays in the list.
std::vector<model::Wave> take_route_properties(tiled::Properties& properties, model::Route& route);

/// The kind of game and its settings, as properties of a map, and back.
tiled::Properties play_properties(const PlayRules& rules);
PlayRules take_play_properties(tiled::Properties& properties);

} // namespace phasewright::storage
