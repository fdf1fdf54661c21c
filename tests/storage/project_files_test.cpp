#include "editor/model/edits/phases.h"
#include "editor/storage/templates.h"
#include "tests/storage/saving.h"

#include <gtest/gtest.h>
#include <random>

namespace phasewright::storage {
namespace {

using testing::TempDir;

model::Settings unusual_settings() {
    return {"Caves \"2\"\\\n",
            {16, 8},
            {2, 1},
            "cp866",
            {Mode::shooter, Goal::collect_then_exit, 50, 4, {20, 15}, 9, 5, 4, 7, 2},
            {0, 0.75, 3},
            {{"no-start"}, 2, 0, CellSize{4, 2}},
            {{"c", "pascal"}, "out", "cp437", true, {"./game", "--level 1"}}};
}

void add_unusual_legend(model::Project& project) {
    model::Legend& legend = project.legend.edit();
    legend.sheets.push_back({"cave", "tiles/cave.png", {8, 9}, 1, 2, magenta});
    model::Tile& wall = legend.tiles[testing::tile_of(project, "#")];
    wall.picture = {.sheet = "cave", .cell = {1, 2}, .flip = {true, false, true}};
    wall.auto_tiling = model::AutoTiling::blob;
    wall.joins = {"D"};
    wall.variants = {{{.sheet = "cave"}, 3}, {{.image = "b.png"}, 1}};
    wall.weight = 4;
    model::Tile& key = legend.tiles[testing::tile_of(project, "k")];
    key.picture = {
        .image = "k.bmp", .transparent = magenta, .part = formats::PixelRect{1, 2, 3, 4}};
    key.under = "-";
    key.in_grid = false;
    key.own_size = true;
    key.offset = {0.5, -2};
    key.colour = Colour{1, 2, 3, 4};
    key.background = white;
    using enum model::FieldType;
    key.fields = {{"a", integer, std::int64_t{5}},
                  {"b", real, 2.0},
                  {"c", boolean, true},
                  {"d", choice, std::string("y"), {"x", "y"}},
                  {"e", cell, Cell{1, 1}},
                  {"f", colour, std::string("#102030")},
                  {"g", link},
                  {"h"}};
    model::Grid stamp({2, 2}, model::no_tile);
    stamp.set({1, 0}, testing::tile_of(project, "#"));
    project.stamps.edit().push_back({"corner", stamp});
}

model::Project project_with_every_member_set() {
    model::Project project = testing::project_of({"#@>#", "#..#"});
    project.settings = unusual_settings();
    add_unusual_legend(project);
    const auto tile = [&](const char* glyph) { return testing::tile_of(project, glyph); };
    model::Phase& phase = project.edit_phase(0);
    phase.background = "sky.png";
    phase.layers[0] = {"ground", phase.grid(), 0, 0.25, {9, 8, 7, 6}, {1, 2}, false, true};
    phase.layers.push_back(
        {"roof", model::Grid({4, 2}, tile("-")), tile("-"), 0.5, magenta, {-1, 0}});
    phase.layers[1].grid.set({3, 1}, tile("*"));
    phase.entries.edit() = {
        {tile(">"), {2, 0}, 0, "down", "fase1/key", tile("-"), {{"two words", std::string("ñ\t")}}},
        {tile("k"), {1, 1}, 0, "key", "", {}, {{"b", 3.0}, {"e", Cell{2, 3}}, {"c", false}}},
        {tile("*"), {3, 1}, 1, "gem"}};
    phase.zones = {{"arena", {0.5, 4}, {10, 20}, {{"music", std::int64_t{2}}}}};
    phase.routes.edit() = {
        {"swoop", model::RouteEnd::bounce, 1.5, {{}, {{1e12, 0.1}, 60, 2.5, 15, true, "fire"}}}};
    phase.waves = {{"left",
                    "swoop",
                    40,
                    1'000'000'000'000,
                    7,
                    UnitSize{3, 4},
                    model::Mirror::y,
                    2,
                    {.image = "ship.png"},
                    "V"}};
    return project;
}

model::Project without_files(model::Project project) {
    for (auto& phase : project.phases) {
        for (model::Layer& layer : phase.edit().layers) {
            layer.file = {};
        }
    }
    return project;
}

void expect_reopens_as(const TempDir& folder, const model::Project& saved) {
    const model::Project project = without_files(saved);
    const model::Project again = without_files(opened(folder.path()).project);
    EXPECT_TRUE(again.settings == project.settings && again.legend == project.legend &&
                again.stamps == project.stamps)
        << folder.read("phasewright.toml");
    EXPECT_TRUE(again.phases == project.phases) << folder.read("fases/fase1.phase.toml");
}

TEST(ProjectFiles, KeepEveryMemberWhenWrittenAfreshAndWhenEditedInPlace) {
    const TempDir folder;
    Document document{.project = project_with_every_member_set(), .untitled = true};
    must(save_as(document, folder.path()));
    expect_reopens_as(folder, project_with_every_member_set());
    model::Project plain = testing::project_of({"#@>#", "#..#"});
    plain.settings.edit().name = "Plain";
    for (model::Project project : {plain, project_with_every_member_set()}) {
        project.edit_phase(0).layers[0].file = document.project.phase(0).layers[0].file;
        document.project = project;
        must(save(document));
        expect_reopens_as(folder, project);
    }
}

const std::string written_project = R"(# My game
format = 1
engine = "allegro"   # not one of ours
phases = [
  'a.txt',  # the first
  { file = "./b.txt", name = "boss" },
]

[play]
frame_rate = 0x32    # PAL

# The walls
[[tile]]
glyph = '#'
role = "Solid"
note = { by = "Ana" }

[[tile]]
glyph = ">"
role = "stairs_down"
)";

const std::string written_phase = R"(# The boss
[[thing]]
glyph = ">"
at = [ 1, 1 ]
id = "out"

[[route]] # round
name = "r"
nodes = [
  { at = [0, 0] },   # start
  { at = [8.0, 0], frames = 4, mine = true },
]
)";

void write_by_hand(const TempDir& folder) {
    folder.write("phasewright.toml", written_project);
    folder.write("boss.phase.toml", written_phase);
    folder.write("a.txt", "#####\n#...#\n#####\n");
    folder.write("b.txt", "#####\n#>..#\n#####\n");
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(ProjectFiles, WrittenByHandSurviveASaveAndChangeOneLineForOneValue) {
    const TempDir folder;
    write_by_hand(folder);
    auto expected = files_in(folder);
    Document document = opened(folder.path());
    must(save(document));
    EXPECT_EQ(files_in(folder), expected);
    const auto untouched = last_write_time(folder / "b.txt");

    document.project.settings.edit().play.frame_rate = 30;
    document.project.edit_phase(1).routes.edit()[0].nodes[1].frames = 9;
    must(save(document));
    expected["phasewright.toml"] = replaced(written_project, "0x32", "30");
    expected["boss.phase.toml"] = replaced(written_phase, "frames = 4", "frames = 9");
    EXPECT_EQ(files_in(folder), expected);
    EXPECT_EQ(last_write_time(folder / "b.txt"), untouched);
}

TEST(ProjectFiles, ReopenAsSavedThroughRandomEditsOfHandWrittenToml) {
    std::mt19937 random(4);
    const auto below = [&](std::size_t end) { return static_cast<int>(random() % end); };
    for (int round = 0; round < 30 && !HasFailure(); ++round) {
        const TempDir folder;
        write_by_hand(folder);
        Document document = opened(folder.path());
        for (int edit = 0; edit < 8; ++edit) {
            const int index = below(document.project.phases.size());
            auto& routes = document.project.edit_phase(index).routes.edit();
            if (const int kind = below(6); kind == 0 || routes.empty()) {
                routes.insert(routes.begin() + below(routes.size() + 1),
                              model::Route{.nodes = {{}}});
            } else if (auto& nodes = routes[below(routes.size())].nodes;
                       kind == 1 || nodes.empty()) {
                nodes.insert(nodes.begin() + below(nodes.size() + 1), {{1.0 * edit, 2}, edit});
            } else if (kind == 2) {
                nodes.erase(nodes.begin() + below(nodes.size()));
            } else if (kind == 3) {
                routes.erase(routes.begin() + below(routes.size()));
            } else if (kind == 4) {
                std::ignore =
                    model::rename_phase(document.project, index, "p" + std::to_string(below(3)));
            } else {
                model::move_phase(document.project, index, below(2));
            }
            must(save(document));
            ASSERT_TRUE(without_files(opened(folder.path()).project) ==
                        without_files(document.project))
                << ::testing::PrintToString(files_in(folder));
        }
    }
}

TEST(ProjectFiles, ThatAreWrongGiveThePlaceAndTheCause) {
    const std::vector<std::array<std::string, 3>> faults{
        {"0x32", "= 3", "phasewright.toml:10:14: error: this is not valid TOML"},
        {"format = 1", "format = 2", ":2:10: error: the project has format 2, which is newer"},
        {"format = 1", "", "\"format\" is missing"},
        {"0x32", "\"fast\"", ":10:14: error: \"frame_rate\" must be a whole number"},
        {"\"Solid\"", "\"wall\"", ":15:8: error: \"role\" must be one of floor, solid"},
        {"'#'", "'##'", "must be one character"},
        {"'#'", "'>'", ":18:1: error: two tiles have the glyph"},
        {"'a.txt'", "'c.txt'", ":5:3: error: the grid file \"c.txt\" does not exist"},
        {"\"boss\"", "\"A\"", "two phases are called"},
        {"name = \"boss\"", "level = 2", "asks for level 2, and the file has 1"},
        {"engine", "tile_size = [0, 8]\nengine", "within the limits of 1 to 4096"},
    };
    const TempDir folder;
    write_by_hand(folder);
    for (const auto& [from, to, message] : faults) {
        folder.write("phasewright.toml", replaced(written_project, from, to));
        EXPECT_PRED_FORMAT2(::testing::IsSubstring, message, error_on_opening(folder.path()));
    }
}

TEST(ProjectFiles, WarnOfAKeyThatLooksMistypedAndOfNoOther) {
    const TempDir dir;
    dir.write("a.txt", "###\n#.#\n###\n");
    dir.write("phasewright.toml", "format = 1\nphases = ['a.txt']\nauthor = 'Ana'\n"
                                  "Tile-Size = [8, 8]\n[timing]\nbugdet = 1\n");
    dir.write("a.phase.toml", "[[routes]]\nname = 'swoop'\n");
    const auto document = open(dir.path());
    ASSERT_TRUE(document);
    std::vector<std::string> meant;
    for (const Error& warning : document->warnings) {
        meant.push_back(warning.message.substr(warning.message.find("meant")));
    }
    EXPECT_EQ(meant, (std::vector<std::string>{"meant \"budget\", correct it",
                                               "meant \"tile_size\", correct it",
                                               "meant \"route\", correct it"}));
}

TEST(ThingEntries, FollowAGlyphMovedByHandAndOutliveOneThatIsGone) {
    const TempDir folder;
    write_by_hand(folder);
    folder.write("b.txt", "####>\n#.>.#\n#####\n");
    EXPECT_EQ(opened(folder.path()).project.phase(1).entries->at(0).at, (Cell{2, 1}));
    folder.write("b.txt", "#####\n#...#\n#####\n");
    Document document = opened(folder.path());
    ASSERT_EQ(document.warnings.size(), 1);
    EXPECT_EQ(document.warnings[0].place.line, 2);
    must(save(document));
    EXPECT_EQ(folder.read("boss.phase.toml"), written_phase);
}

TEST(PhaseFiles, MoveWithARenameAndAreNotLostToANamesake) {
    const TempDir folder;
    write_by_hand(folder);
    Document document = opened(folder.path());
    must(model::rename_phase(document.project, 1, "end"));
    must(save(document));
    EXPECT_EQ(folder.read("end.phase.toml"), written_phase);
    EXPECT_FALSE(exists(folder / "boss.phase.toml"));

    must(model::remove_phase(document.project, 1));
    must(model::rename_phase(document.project, 0, "end"));
    must(save(document));
    EXPECT_TRUE(opened(folder.path()).project.phase(0).routes->empty());
    EXPECT_EQ(folder.read("end.phase.toml.old"), written_phase);
    EXPECT_TRUE(exists(folder / "b.txt"));
}

TEST(SaveAs, BringsPicturesAndReplaysAlongAndOverwritesNothing) {
    const TempDir folder;
    folder.write("old/a.txt", "###\n#.#\n###\n");
    folder.write("old/tiles/wall.png", "inside");
    folder.write("art/wall.png", "outside");
    folder.write("old/replays/best.replay", "run");
    Document document = opened(folder / "old");
    document.project.legend.edit().tiles[0].picture.image = "tiles/wall.png";
    document.project.edit_phase(0).background = "../art/wall.png";
    folder.write("taken/a.txt", "mine");
    EXPECT_FALSE(save_as(document, folder / "taken"));
    EXPECT_EQ(folder.read("taken/a.txt"), "mine");
    EXPECT_FALSE(exists(folder / "taken/phasewright.toml"));

    must(save_as(document, folder / "new"));
    EXPECT_EQ(folder.read("new/tiles/wall.png"), "inside");
    EXPECT_EQ(folder.read("new/" + opened(folder / "new").project.phase(0).background), "outside");
    EXPECT_EQ(folder.read("new/replays/best.replay"), "run");
    EXPECT_FALSE(exists(folder / "old/phasewright.toml"));
}

TEST(Templates, AnExportFolderChosenBeforeTheFirstSaveBecomesRelative) {
    const TempDir folder;
    Document document = blank_document();
    document.project.settings.edit().exports.folder = path_text(folder / "game/data");
    must(save_as(document, folder / "levels"));
    EXPECT_EQ(opened(folder / "levels").project.settings->exports.folder, "../game/data");
}

TEST(Templates, OpenAsCopiesThatSaveOnlyElsewhere) {
    for (const std::string& name : template_names()) {
        SCOPED_TRACE(name);
        const TempDir folder;
        Document document = open_template(name).value();
        EXPECT_EQ(document.warnings.size(), 0);
        EXPECT_FALSE(save(document));
        must(save_as(document, folder.path()));
        EXPECT_EQ(all_rows(opened(folder.path()).project), all_rows(document.project));
        for (const auto& [path, bytes] : files_in(folder)) {
            EXPECT_TRUE(name == blank_template ||
                        bytes == folder.read(testing::source_dir() / "samples" / name / path))
                << path;
        }
    }
}

TEST(HandWrittenProjects, NeedNeitherAnEmptyGlyphNorATileForEachThing) {
    const TempDir folder;
    folder.write("phasewright.toml",
                 "format = 1\nphases = ['a.txt']\n[[tile]]\nglyph = '#'\nrole = 'solid'\n");
    folder.write("a.txt", "####\n#m>#\n####\n");
    folder.write("a.phase.toml",
                 "thing = [{ glyph = '>', at = [2, 1] }, { glyph = 'm', at = [1, 1] }]\n");
    const model::Project project = opened(folder.path()).project;
    const model::Legend& legend = *project.legend;
    EXPECT_EQ(legend[testing::tile_of(project, ">")].role, Role::stairs_down);
    EXPECT_EQ(legend[testing::tile_of(project, "m")].role, Role::marker);
    EXPECT_EQ(legend[legend.empty].glyph, ".");
}

} // namespace
} // namespace phasewright::storage
