#include "editor/pipeline/targets/tmx/tmx_objects.h"

#include "editor/model/things.h"
#include "editor/storage/tiled/object_details.h"
#include "formats/tiled/values.h"

#include <set>

namespace phasewright::pipeline {
namespace {

/// A field of the user's that has the same name moves aside, to "field.NAME".
void put_own_property(tiled::Properties& properties, const std::string& name,
                      const std::string& value) {
    if (value.empty()) {
        return;
    }
    if (auto field = properties.extract(name)) {
        properties["field." + name] = std::move(field.mapped());
    }
    properties[name].value = value;
}

tiled::Object object_of_thing(const model::Project& project, const model::ThingEntry& thing,
                              const TmxTilesets& tilesets) {
    const model::Tile& tile = (*project.legend)[thing.tile];
    const UnitSize size = tilesets.size_of(thing.tile);
    const Point anchor = tiled::anchor_of(tile.tiled.alignment);
    tiled::Object object{
        .name = thing.id,
        .type = std::string(word_for(tile.role)),
        .shape = tiled::Shape::tile,
        .gid = tilesets.gids()[thing.tile],
        .at = project.corner_of(thing.at + Cell{0, 1}) +
              Point{anchor.x * size.width, (anchor.y - 1) * size.height},
        .size = {1.0 * size.width, 1.0 * size.height},
        .properties = storage::properties_from(fields_of(*project.legend, thing), tile.fields)};
    if (object.gid == 0) {
        object.shape = tiled::Shape::point;
        object.at = project.centre_of(thing.at);
    }
    put_own_property(object.properties, "to", thing.to);
    put_own_property(object.properties, "group", tile.group);
    return object;
}

tiled::Object object_of_zone(const model::Zone& zone) {
    return {.name = zone.name,
            .type = "zone",
            .at = zone.at,
            .size = {1.0 * zone.size.width, 1.0 * zone.size.height},
            .properties = storage::properties_from(zone.fields)};
}

tiled::Object object_of_route(const model::Route& route,
                              const std::vector<const model::Wave*>& waves,
                              const TmxTilesets& tilesets) {
    const bool closed = route.end == model::RouteEnd::loop;
    tiled::Object object{.name = route.name,
                         .type = "route",
                         .shape = closed ? tiled::Shape::polygon : tiled::Shape::polyline,
                         .at = route.nodes.front().at,
                         .properties = storage::route_properties(route, waves)};
    for (const model::Node& node : route.nodes) {
        object.points.push_back(node.at - object.at);
    }
    for (std::size_t i = 0; i < waves.size(); ++i) {
        if (const tiled::Gid gid = tilesets.gid_of_wave(*waves[i]); gid != 0) {
            object.properties[storage::wave_tile_property(i)] = {.value = std::to_string(gid)};
        }
    }
    return object;
}

/// Sorts objects into the layers that they came from, in their old order and with their old ids.
class ObjectLayers {
public:
    ObjectLayers(const model::Phase& phase, int tile_layers) : tile_layers_(tile_layers) {
        for (const model::TiledObjectLayer& layer : phase.tiled_layers) {
            layers_.push_back(
                {{layer.name, layer.opacity, layer.tint, layer.offset, layer.visible, layer.locked},
                 {},
                 tile_layers - layer.tile_layers_above});
            layers_.back().style.parallax = layer.parallax;
        }
    }

    /// `now` is where the thing's cell, the zone or the route's first node is.
    void add(tiled::Object object, std::string_view usual_layer, const model::TiledDetails& details,
             Point now) {
        const std::size_t layer = index_of(details.object ? details.object->layer : usual_layer);
        object.at = object.at - layers_[layer].style.offset;
        std::pair order(INT32_MAX, 0);
        if (details.object) {
            storage::restore_details(object, *details.object, now);
            order = {details.object->order, object.id};
        }
        objects_.emplace(std::pair(layer, order), std::move(object));
    }

    std::vector<tiled::ObjectLayer> finish() && {
        std::set<int> ids{0};
        for (auto& [place, object] : objects_) {
            // A copy has the id of its original.
            object.id = object.id > 0 && ids.insert(object.id).second ? object.id : 0;
        }
        int next_id = *ids.rbegin() < INT32_MAX / 2 ? *ids.rbegin() : 0;
        for (auto& [place, object] : objects_) {
            object.id = object.id > 0 ? object.id : ++next_id;
            layers_[place.first].objects.push_back(std::move(object));
        }
        return std::move(layers_);
    }

private:
    std::size_t index_of(std::string_view name) {
        const std::size_t index =
            std::ranges::find(layers_, name, [](auto& layer) { return layer.style.name; }) -
            layers_.begin();
        if (index == layers_.size()) {
            layers_.push_back({{.name = std::string(name)}, {}, tile_layers_});
        }
        return index;
    }

    int tile_layers_;
    std::vector<tiled::ObjectLayer> layers_;
    /// By layer, then by order and id.
    std::multimap<std::pair<std::size_t, std::pair<int, int>>, tiled::Object> objects_;
};

} // namespace

std::vector<tiled::ObjectLayer> tmx_object_layers(const model::Project& project,
                                                  const model::Phase& phase,
                                                  const TmxTilesets& tilesets, int tile_layers) {
    ObjectLayers layers(phase, tile_layers);
    for (const model::ThingEntry& thing : model::things_of(project, phase)) {
        layers.add(object_of_thing(project, thing, tilesets), storage::things_layer, thing.tiled,
                   project.corner_of(thing.at));
    }
    for (const model::Zone& zone : phase.zones) {
        layers.add(object_of_zone(zone), storage::zones_layer, zone.tiled, zone.at);
    }
    std::map<std::string_view, std::vector<const model::Wave*>> waves_by_route;
    for (const model::Wave& wave : phase.waves) {
        waves_by_route[wave.route].push_back(&wave);
    }
    for (const model::Route& route : *phase.routes) {
        if (!route.nodes.empty()) {
            layers.add(object_of_route(route, waves_by_route[route.name], tilesets),
                       storage::routes_layer, route.tiled, route.nodes.front().at);
        }
    }
    return std::move(layers).finish();
}

} // namespace phasewright::pipeline
