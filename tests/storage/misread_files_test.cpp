// Files that could be taken for something that they are not.
#include "editor/model/edits/phases.h"
#include "tests/storage/saving.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace phasewright::storage {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The error, or else the warnings, of opening a file with this text.
std::string said_about(const std::string& text, const std::string& name = "level.txt") {
    const testing::TempDir folder;
    const auto document = open(folder.write(name, text));
    if (!document) {
        return describe(document.error());
    }
    std::string said;
    for (const Error& warning : document->warnings) {
        said += warning.severity == Severity::warning ? describe(warning) : "";
    }
    return said;
}

/// Five rows of ones, with `cell` as the second of row `row`.
std::string ones_with(const std::string& cell, int row, int width, const std::string& separator,
                      int height = 5) {
    std::string text;
    for (int y = 0; y < height; ++y) {
        std::vector<std::string> cells(width, "1");
        cells[1] = y == row ? cell : "0";
        text += fmt::format("{}\n", fmt::join(cells, separator));
    }
    return text;
}

TEST(LargeNumbers, AreCellsInAnyRowAndSurvivePaintingAndResizing) {
    for (const std::string number :
         {"2147483650", "4294967295", "-3000000000", "9007199254740993"}) {
        for (const std::string separator : {",", ";", "\t", " "}) {
            for (const int row : {0, 2, 4}) {
                const testing::TempDir folder;
                Document document =
                    opened(folder.write("a.csv", ones_with(number, row, 4, separator)));
                ASSERT_EQ(document.project.phase_count(), 1);
                const model::Grid old = document.project.phase(0).grid();
                ASSERT_EQ(old.size(), (CellSize{4, 5})) << folder.read("a.csv");
                EXPECT_EQ((*document.project.legend)[old.at({1, row})].glyph, number);

                model::Grid wider({6, 5}, testing::tile_of(document.project, "1"));
                wider.fill({{1, 0}, {1, 5}}, testing::tile_of(document.project, "0"));
                document.project.edit_phase(0).grid() = wider;
                paint(document, 0, {1, 4 - row}, number);
                must(save(document));
                EXPECT_EQ(folder.read("a.csv"), ones_with(number, 4 - row, 6, separator));
            }
        }
    }
}

TEST(LargeNumbers, DoNotMakeNumbersOfGroundDrawnInDigits) {
    const testing::TempDir folder;
    const auto file = folder.write("a.txt", "1111111111111111111111\n1002000000000000000031\n"
                                            "1111111111  1111111111\n1111111111  1111111111\n");
    EXPECT_EQ(opened(file).project.phase(0).size(), (CellSize{22, 4}));
}

TEST(OddRows, OfNumbersAreNeverTakenForTextInSilence) {
    for (const std::string cell :
         {"99999999999999999999", "2.5", "1e5", "0x1F", "NaN", "1_000", "--3", "#N/A"}) {
        for (const std::string separator : {",", ";", "\t", " "}) {
            for (const int width : {3, 4, 9}) {
                for (const int row : {0, 1, 2, 4}) {
                    const std::string text = ones_with(cell, row, width, separator);
                    EXPECT_THAT(said_about(text), HasSubstr("level.txt:")) << text;
                }
            }
        }
    }
    const std::string rows = ones_with("0", 0, 9, ",");
    for (const std::string line : {"1,0,1\n", "1;0;1;1;1;1;1;1;1\n", "wall,1,1,1,1,1,1,1,door\n",
                                   "1,0,1,1,1,1,1,1,1,end\n"}) {
        EXPECT_THAT(said_about(rows + line), HasSubstr("level.txt:6")) << line;
        EXPECT_THAT(said_about(line + rows), HasSubstr("level.txt:1")) << line;
    }
}

TEST(OddRows, OfCharactersAreNeverTakenForTextInSilence) {
    const std::string digits = "111111111\n120010001\n101000101\n111111111\n";
    EXPECT_THAT(said_about(digits + "1111111\n"),
                HasSubstr("level.txt:5:1: warning: this line looks like a row"));
    EXPECT_THAT(said_about("   P      E\n     XXX\n1111111  1111111\n"),
                HasSubstr("level.txt:3:1: warning"));
    EXPECT_THAT(said_about("1111111111\n" + digits), HasSubstr("level.txt:1:1: warning"));
}

TEST(OddRows, TitlesSizesAndSettingsGetNoWarning) {
    const std::string cave = "#########\n#@..#...#\n#...#..E#\n#########\n";
    const std::string numbers = ones_with("0", 0, 9, " ");
    const std::vector<std::string> texts{
        "Level 1\n" + cave + "time=300\n",  "9 4\n" + cave,
        "9 5\n" + numbers + "3 4\n",        "; 1\n" + cave + "\n; 2\n" + cave,
        cave + "=========\n" + cave,        "Level 1\n" + numbers,
        "9,5\n" + ones_with("0", 0, 9, ",")};
    for (const std::string& text : texts) {
        EXPECT_EQ(said_about(text), "") << text;
    }
}

const std::vector<std::pair<std::string, std::string>> files_of_code{
    {"game.world",
     "{\n    \"maps\": [\n        {\n            \"fileName\": \"a.tmx\",\n            "
     "\"x\": 0,\n            \"y\": 0\n        }\n    ],\n    \"type\": \"world\"\n}\n"},
    {"game.tiled-project",
     "{\n    \"commands\": [\n    ],\n    \"folders\": [\n        \".\"\n    ]\n}\n"},
    {"data.unknown", "{\n    \"list\": [\n        {\n        },\n        {\n        }\n    ]\n}\n"},
    {"set.slc",
     "<?xml version=\"1.0\"?>\n<Level>\n <L>#####</L>\n <L>#@$.#</L>\n <L>#####</L>\n</Level>\n"},
    {"main.c", "int main() {\n    if (x) {\n        y();\n    }\n    }\n}\n"}};

TEST(FilesOfCode, AreRefusedAloneAndSkippedInAFolder) {
    const testing::TempDir folder;
    folder.write("levels/cave.txt", "#####\n#@.E#\n#####\n");
    for (const auto& [name, text] : files_of_code) {
        EXPECT_THAT(error_on_opening(folder.write("levels/" + name, text)),
                    HasSubstr(name + ": error"));
    }
    EXPECT_EQ(opened(folder.path()).project.phase_count(), 1);
}

TEST(FilesOfCode, StillOpenWhereTheyHoldAGrid) {
    for (const std::string name : {"first.coffee", "first.script"}) {
        const testing::TempDir folder;
        const auto file =
            folder.write(name, "stages = [\n  name: 'one'\n  title: 'The cave'\n  rows: [\n    "
                               "'######'\n    '#@ $.#'\n    '######'\n  ]\n]\n");
        EXPECT_EQ(opened(file).project.phase(0).size(), (CellSize{6, 3}));
    }
    EXPECT_EQ(said_about("#####\n#@.E#\n#####\n", "one.world"), "");
    EXPECT_THAT(said_about("level = \"\"\"\n#######\n#@...E#\n#######\n\"\"\"\n", "one.py"),
                Not(HasSubstr("error")));
    EXPECT_THAT(said_about("int map[3][4] = {\n{1,1,1,1},\n{1,0,0,1},\n{1,1,1,1}\n};\n", "map.c"),
                Not(HasSubstr("error")));
}

TEST(Prose, NeverOpensForItsBoxesAndALevelWithAStoryStillDoes) {
    std::string story;
    for (int line = 0; line < 8; ++line) {
        story += "You may copy this work as long as you keep this notice.\n";
    }
    const std::string box = "**************\n*            *\n*  Warranty  *\n*  --------  *\n"
                            "*  None given*\n*            *\n**************\n";
    EXPECT_THAT(said_about(story + "\n" + box + "\n" + story), HasSubstr("no grid"));
    std::string paths;
    for (int line = 0; line < 60; ++line) {
        paths += line % 2 == 0 ? " libs/python/*.hpp\n" : " tools/build/source/engine/*\n";
    }
    EXPECT_THAT(said_about(story + "\n" + paths), HasSubstr("no grid"));
    EXPECT_THAT(said_about(story + "\n  41 117 132\n 133 112 255\n 135 132 275\n"),
                HasSubstr("no grid"));
    EXPECT_EQ(said_about(story + "\n#####\n#@.E#\n#...#\n#####\n"), "");
}

TEST(NumberTiles, OfAGuessedLegendAreInOrderOfValue) {
    const testing::TempDir folder;
    const model::Project project =
        opened(folder.write("a.csv", "13,2,19\n6,-1,2\n100,0,6\n")).project;
    std::string glyphs;
    for (const model::Tile& tile : project.legend->tiles) {
        glyphs += tile.glyph + " ";
    }
    EXPECT_EQ(glyphs, "-1 0 2 6 13 19 100 ");
    EXPECT_EQ(testing::rows_of(project), (testing::Rows{"13219", "6-12", "10006"}));
}

TEST(NewPhases, ContinueTheNumbersOfTheGamesFiles) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> games{
        {{"level3_data.csv"}, "level4_data.csv"},
        {{"009-cave.txt"}, "010-cave.txt"},
        {{"map99x.txt"}, "map100x.txt"},
        {{"level3_16x16.txt"}, "level4_16x16.txt"},
        {{"level3_v2.txt"}, "level4_v2.txt"},
        {{"world1_level1.txt", "world1_level2.txt"}, "world1_level3.txt"},
        {{"stage1_layer0.txt", "stage2_layer0.txt"}, "stage3_layer0.txt"},
        {{"level.1", "level.2"}, "level.3"},
        {{"level1.m3"}, "level2.m3"},
        {{"levels/1/map.txt", "levels/2/map.txt"}, "levels/3/map.txt"},
        {{"levels/0/level_0_ground.csv", "levels/1/level_1_ground.csv"},
         "levels/2/level_2_ground.csv"},
        {{"v1/cave.txt"}, "v1/cave2.txt"}};
    for (const auto& [files, next] : games) {
        const testing::TempDir folder;
        for (const std::string& file : files) {
            folder.write(file, "#####\n#@.E#\n#####\n");
        }
        Document document = opened(folder.path());
        const int added =
            model::add_phase_after(document.project, document.project.phase_count() - 1).value();
        must(save(document));
        EXPECT_EQ(document.project.phase(added).layers.front().file.path, next);
        EXPECT_TRUE(exists(folder / next));
    }
}

TEST(NewPhases, AfterARenamedPhaseStillGetTheGamesNextFile) {
    const testing::TempDir folder;
    Document document = opened(folder.write("level3_data.csv", "1,1,1\n1,0,1\n1,1,1\n"));
    std::ignore = model::duplicate_phase(document.project, 0);
    EXPECT_EQ(document.project.phase(1).name, "level4_data");
    must(model::remove_phase(document.project, 1));
    must(model::rename_phase(document.project, 0, "Cave"));
    std::ignore = model::add_phase_after(document.project, 0);
    must(save(document));
    EXPECT_TRUE(exists(folder / "level4_data.csv"));
}

} // namespace
} // namespace phasewright::storage
