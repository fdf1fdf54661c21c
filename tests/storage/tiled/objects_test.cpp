#include "editor/model/things.h"
#include "editor/storage/tiled/tiled_import.h"
#include "tests/support/tiled_maps.h"

#include <gmock/gmock.h>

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

template <class Item>
std::vector<Item> without_details(std::vector<Item> items) {
    for (Item& item : items) {
        item.tiled = {};
    }
    return items;
}

std::string notes_of(const ImportedMap& map) {
    std::string notes;
    for (const Error& note : map.not_kept) {
        notes += note.message + "\n";
    }
    return notes;
}

TEST(TiledObjects, PolylinesAndPolygonsBecomeRoutes) {
    const ImportedMap map = import_objects_of(R"(
        <object name="patrol" x="8" y="16"><polygon points="0,0 16,0 16,8.5"/></object>
        <object x="40" y="0" rotation="90"><polyline points="0,0 10,0"/>
          <properties><property name="speed" type="float" value="0.5"/></properties></object>)");
    const std::vector<model::Route> routes{
        {"patrol", model::RouteEnd::loop, 2, {{{8, 16}}, {{24, 16}}, {{24, 24.5}}}},
        {"route", model::RouteEnd::remove, 0.5, {{{40, 0}}, {{40, 10}}}}};
    EXPECT_EQ(without_details(*map.project.phase(0).routes), routes);
    EXPECT_EQ(notes_of(map),
              "not kept: classes and properties of tiles that the map does not use\n");
}

TEST(TiledObjects, RectanglesBecomeZonesWhereTheirLayerPutsThem) {
    const ImportedMap map = import_map_with(R"(<group offsetx="4"><objectgroup offsety="2">
        <object name="arena" x="8" y="16" width="24" height="32"><properties>
          <property name="fog" type="color" value="#80102030"/>
          <property name="note">two
lines</property></properties></object></objectgroup></group>)");
    const model::Zone arena{
        "arena", {12, 18}, {24, 32}, {{"fog", "#10203080"}, {"note", "two\nlines"}}};
    EXPECT_EQ(without_details(map.project.phase(0).zones), std::vector{arena});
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
                         "2 kept only for export to Tiled: the parallax of object layers",
                         "3 kept only for export to Tiled: ellipses, capsules and turned "
                         "rectangles; each zone is the box around one (2 times)",
                         "5 not kept: the image layer 'sky'",
                         "1 not kept: classes and properties of tiles that the map does not use"}));
}

TEST(TiledObjects, NothingIsDroppedWithoutANote) {
    const auto route_with = [](const std::string& property) {
        return R"(<objectgroup><object><polyline points="0,0 8,0"/><properties>
            <property name="wave.1.name" value="a"/><property )" +
               property + "/></properties></object></objectgroup>";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<imagelayer><image source="four.png" trans="ff00ff"/></imagelayer>)", "trans"},
        {R"(<imagelayer repeatx="1"><image source="four.png"/></imagelayer>)", "repeating"},
        {R"(<objectgroup><object opacity="0.5"/></objectgroup>)", "opacity of objects"},
        {R"(<objectgroup draworder="index"/>)", "draw order"},
        {route_with(R"(name="wave.1.count" value="2.5")"), "'2.5' of the property 'wave.1.count'"},
        {route_with(R"(name="wave.1.width" value="4")"), "'wave.1.width'"},
        {route_with(R"(name="wave.3.name" value="c")"), "'wave.3.name'"},
        {route_with(R"(name="speed" value="1,000")"), "'1,000' of the property 'speed'"},
        {route_with(R"(name="node.2.curve" value="maybe")"), "'node.2.curve'"},
        {route_with(R"(name="node.3.wait" value="4")"), "'node.3.wait'"},
        {route_with(R"(name="end" value="again")"), "'again'"},
        {route_with(R"(name="open" type="bool" value="yes")"), "'yes' is no bool"},
        {route_with(R"(name="kind" propertytype="Kind" value="a")"), "enum types"}};
    for (const auto& [body, note] : cases) {
        EXPECT_THAT(notes_of(import_map_with(body)), ::testing::HasSubstr(note));
    }
    const ImportedMap comma = import_map_with(route_with(R"(name="speed" value="1,5")"));
    EXPECT_EQ(comma.project.phase(0).routes->at(0).speed, 1.5);
}

TEST(TiledObjects, StairsInheritWhereTheyLeadFromTheirTile) {
    const ImportedMap map = import_map_with(R"(<tileset firstgid="5" tilewidth="8" tileheight="8">
        <image source="four.png"/><tile id="0" type="stairs_down"><properties>
          <property name="to" value="cellar/landing"/></properties></tile></tileset>
        <objectgroup><object gid="5" y="8"/><object gid="5" y="16"><properties>
          <property name="to" value="attic/hatch"/></properties></object></objectgroup>)");
    EXPECT_EQ(map.project.phase(0).entries->at(0).to, "cellar/landing");
    EXPECT_EQ(map.project.phase(0).entries->at(1).to, "attic/hatch");
}

TEST(TiledTilesets, KeepTheirTilesWhenThePictureHasChangedSize) {
    // The picture has two columns now.
    for (const auto& [stated, note] : {std::pair(R"(columns="1"><image)", "grown"),
                                       {R"(><image width="8" height="16")", "grown"},
                                       {R"(columns="3"><image)", "shrunk"}}) {
        const std::string gid = note == std::string("grown") ? "6" : "8";
        const ImportedMap map = import_map_with(
            std::string(R"(<tileset firstgid="5" tilewidth="8" tileheight="8" )") + stated +
            R"( source="four.png"/></tileset><layer width="1" height="1"><data encoding="csv">)" +
            gid + "</data></layer>");
        const model::Tile& tile = (*map.project.legend)[map.project.phase(0).grid().at({})];
        EXPECT_EQ(tile.glyph, gid);
        EXPECT_EQ(tile.picture.cell, (Cell{0, 1}));
        EXPECT_THAT(notes_of(map), ::testing::HasSubstr(note));
    }
}

TEST(TiledJson, TilePropertiesOfOldVersionsAreRead) {
    const testing::TempDir dir;
    dir.write("four.png", formats::encode_png(testing::speckled_image(16, 16, 1)));
    const auto map = dir.write("map.json", R"({"orientation": "orthogonal", "width": 1, "height": 1,
        "tilewidth": 8, "tileheight": 8, "layers": [{"data": [2]}], "tilesets": [{"firstgid": 1,
        "image": "four.png", "tilewidth": 8, "tileheight": 8,
        "tileproperties": {"1": {"role": "solid", "data": 3}}, "tilepropertytypes": {"1": {"data": "int"}}}]})");
    const model::Tile tile = import_tiled_map(map, dir.path()).value().project.legend->tiles.at(1);
    EXPECT_EQ(tile.role, Role::solid);
    EXPECT_EQ(tile.fields, (std::vector<model::FieldSpec>{{"data", model::FieldType::integer, 3}}));
}

} // namespace
} // namespace phasewright::storage
