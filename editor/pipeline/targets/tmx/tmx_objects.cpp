#include "editor/pipeline/targets/tmx/tmx_objects.h"

#include "editor/model/things.h"
#include "editor/storage/tiled/properties.h"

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
    tiled::Object object{
        .name = thing.id,
        .type = std::string(word_for(tile.role)),
        .gid = tilesets.gids()[thing.tile],
        .at = project.corner_of(thing.at + Cell{0, 1}),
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

tiled::Object object_of_route(const model::Phase& phase, const model::Route& route) {
    const bool closed = route.end == model::RouteEnd::loop;
    tiled::Object object{.name = route.name,
                         .type = "route",
                         .shape = closed ? tiled::Shape::polygon : tiled::Shape::polyline,
                         .at = route.nodes.front().at,
                         .properties = storage::route_properties(phase, route)};
    for (const model::Node& node : route.nodes) {
        object.points.push_back(node.at - object.at);
    }
    return object;
}

} // namespace

std::vector<tiled::ObjectLayer> tmx_object_layers(const model::Project& project,
                                                  const model::Phase& phase,
                                                  const TmxTilesets& tilesets) {
    tiled::ObjectLayer things{{.name = "things"}};
    for (const model::ThingEntry& thing : model::things_of(project, phase)) {
        things.objects.push_back(object_of_thing(project, thing, tilesets));
    }
    tiled::ObjectLayer zones{{.name = "zones"}};
    for (const model::Zone& zone : phase.zones) {
        zones.objects.push_back(object_of_zone(zone));
    }
    tiled::ObjectLayer routes{{.name = "routes"}};
    for (const model::Route& route : *phase.routes) {
        if (!route.nodes.empty()) {
            routes.objects.push_back(object_of_route(phase, route));
        }
    }
    std::vector<tiled::ObjectLayer> layers{std::move(things), std::move(zones), std::move(routes)};
    std::erase_if(layers, [](const tiled::ObjectLayer& layer) { return layer.objects.empty(); });
    return layers;
}

} // namespace phasewright::pipeline
