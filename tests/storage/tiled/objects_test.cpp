#include "editor/model/things.h"
#include "editor/storage/tiled/tiled_import.h"
#include "tests/support/tiled_maps.h"

#include <gtest/gtest.h>

namespace phasewright::storage {
namespace {

/// Imports a map of 10x10 cells of 8x8 pixels, with four tiles of which the second is a key.
ImportedMap import_map_with(const std::string& body) {
    const testing::TempDir dir;
    dir.write("four.png", formats::encode_png(testing::speckled_image(16, 16, 1)));
    dir.write("four.tsx", R"(<tileset name="four" tilewidth="8" tileheight="8">
        <image source="four.png"/>
        <tile id="1" type="key"><properties><property name="group" value="red"/>
          <property name="points" type="int" value="5"/></properties></tile></tileset>)");
    dir.write("templates/key.tx", R"(<template><tileset firstgid="7" source="../four.tsx"/>
        <object name="key" gid="8" width="8" height="8"><properties>
          <property name="hint" value="under the mat"/>
          <property name="shiny" type="bool" value="false"/></properties></object></template>)");
    const auto map =
        dir.write("map.tmx", R"(<map width="10" height="10" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="four.tsx"/>)" +
                                 body + "</map>");
    return import_tiled_map(map, dir.path()).value();
}

ImportedMap import_objects_of(const std::string& objects) {
    return import_map_with("<objectgroup>" + objects + "</objectgroup>");
}

TEST(TiledObjects, PolylinesAndPolygonsBecomeRoutes) {
    const ImportedMap map = import_objects_of(R"(
        <object name="patrol" x="8" y="16"><polygon points="0,0 16,0 16,8.5"/></object>
        <object x="40" y="0" rotation="90"><polyline points="0,0 10,0"/>
          <properties><property name="speed" type="float" value="0.5"/></properties></object>)");
    const std::vector<model::Route> routes{
        {"patrol", model::RouteEnd::loop, 2, {{{8, 16}}, {{24, 16}}, {{24, 24.5}}}},
        {"route", model::RouteEnd::remove, 0.5, {{{40, 0}}, {{40, 10}}}}};
    EXPECT_EQ(*map.project.phase(0).routes, routes);
    EXPECT_TRUE(map.not_kept.empty());
}

TEST(TiledObjects, RectanglesBecomeZonesWhereTheirLayerPutsThem) {
    const ImportedMap map = import_map_with(R"(<group offsetx="4"><objectgroup offsety="2">
        <object name="arena" x="8" y="16" width="24" height="32"><properties>
          <property name="fog" type="color" value="#80102030"/>
          <property name="note">two
lines</property></properties></object></objectgroup></group>)");
    const model::Zone arena{
        "arena", {12, 18}, {24, 32}, {{"fog", "#10203080"}, {"note", "two\nlines"}}};
    EXPECT_EQ(map.project.phase(0).zones, std::vector{arena});
}

TEST(TiledObjects, PointsAndTileObjectsBecomeThings) {
    const model::Project project = import_objects_of(R"(
        <object type="start" x="12" y="4"><point/></object>
        <object name="crate" gid="3" x="16" y="16" width="8" height="8"/>
        <object class="Bat" x="28" y="28"><point/></object>
        <object class="Bat" x="29" y="27"><point/></object>)")
                                       .project;
    std::vector<std::tuple<Role, std::string, Cell>> things;
    for (const model::ThingEntry& thing : model::things_of(project, project.phase(0))) {
        const model::Tile& tile = (*project.legend)[thing.tile];
        things.emplace_back(tile.role, thing.id + tile.name, thing.at);
    }
    EXPECT_EQ(things, (decltype(things){{Role::start, "", {1, 0}},
                                        {Role::marker, "crate", {2, 1}},
                                        {Role::marker, "Bat", {2, 3}},
                                        {Role::marker, "Bat", {3, 3}}}));
}

TEST(TiledObjects, AnObjectOverridesItsTemplateWhichOverridesItsTile) {
    const model::Project project = import_objects_of(R"(
        <object template="templates/key.tx" x="8" y="8"><properties>
          <property name="shiny" type="bool" value="true"/></properties></object>)")
                                       .project;
    const model::ThingEntry& key = project.phase(0).entries->at(0);
    const model::Tile& tile = (*project.legend)[key.tile];
    EXPECT_EQ(tile.role, Role::key);
    EXPECT_EQ(tile.group, "red");
    EXPECT_EQ(tile.picture.cell, (Cell{1, 0}));
    EXPECT_EQ(model::fields_of(*project.legend, key),
              (model::Fields{{"hint", "under the mat"}, {"points", 5}, {"shiny", true}}));
}

TEST(TiledObjects, ThingsStandOnTheHighestVisibleLayerBeneathThem) {
    const std::string cell = R"(width="1" height="1"><data encoding="csv">1</data></layer>)";
    const ImportedMap map =
        import_map_with("<layer " + cell + "<layer " + cell + R"(<layer visible="0" )" + cell +
                        "<objectgroup><object><point/></object></objectgroup><layer " + cell);
    EXPECT_EQ(map.project.phase(0).entries->at(0).layer, 1);
}

TEST(TiledJson, WholeNumbersMayBeWrittenWithAPoint) {
    const testing::TempDir dir;
    const auto map = dir.write("map.json", R"({"type": "map", "width": 2.0, "height": 1.0,
        "tilewidth": 8.0, "tileheight": 8.0, "layers": [{"data": [0.0, 0.0]}]})");
    EXPECT_EQ(import_tiled_map(map, dir.path()).value().project.phase(0).size(), (CellSize{2, 1}));
}

TEST(TiledObjects, EachKindOfLossIsListedOnce) {
    const ImportedMap map = import_map_with(R"(<objectgroup parallaxx="0.5">
        <object width="8" height="8"><ellipse/></object>
        <object width="9" height="9"><ellipse/></object></objectgroup>
        <imagelayer name="sky"><image source="four.png"/></imagelayer>)");
    std::vector<std::string> notes;
    for (const Error& note : map.not_kept) {
        notes.push_back(std::to_string(note.place.line) + " " + note.message);
    }
    EXPECT_EQ(notes, (std::vector<std::string>{
                         "2 not kept: parallax of layers",
                         "3 not kept: ellipses and turned rectangles; each zone is the box round "
                         "one (2 times)",
                         "5 not kept: the image layer 'sky'"}));
}

} // namespace
} // namespace phasewright::storage
