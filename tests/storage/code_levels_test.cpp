#include "editor/model/edits/phases.h"
#include "editor/storage/level_text.h"
#include "tests/storage/saving.h"

#include <gmock/gmock.h>

namespace phasewright::storage {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string c_level(const std::string& name, const std::string& middle) {
    return "char *" + name + "[] = {\n  \"#####\",\n  \"" + middle + "\",\n  \"#####\"\n};\n";
}

std::vector<std::string> phase_names(const Document& document) {
    std::vector<std::string> names;
    for (const auto& phase : document.project.phases) {
        names.push_back(phase->name);
    }
    return names;
}

std::string all_warnings(const Document& document) {
    std::string text;
    for (const Error& warning : document.warnings) {
        text += describe(warning) + "\n";
    }
    return text;
}

struct CodeLevels : ::testing::Test {
    testing::TempDir folder;
    const std::string two_levels = c_level("map1", "#@..#") + c_level("map2", "#.@.#");
};

TEST_F(CodeLevels, AFolderOffersThemOnlyIfItHasNoLevelFiles) {
    folder.write("src/game.c", "int palette[][3] = {{0,0,0},{9,9,9},{0,0,9}};\n" + two_levels);
    folder.write("logo.txt", "#####\n# # #\n#####\n");
    EXPECT_THAT(phase_names(opened(folder.path())), ElementsAre("map1", "map2"));
    folder.write("levels/a.txt", "#####\n#@..#\n#####\n");
    EXPECT_THAT(phase_names(opened(folder.path())), ElementsAre("a"));
}

TEST_F(CodeLevels, AreFoundAmongThousandsOfFiles) {
    for (int i = 0; i < 2000; ++i) {
        folder.write("a/f" + std::to_string(i) + (i % 2 == 0 ? ".c" : ".txt"),
                     "these are some words\n");
    }
    folder.write("z/z.c", two_levels);
    EXPECT_THAT(phase_names(opened(folder.path())), ElementsAre("map1", "map2"));
}

TEST_F(CodeLevels, AProjectCountsThemInTheOrderOfTheFile) {
    folder.write("game.c", "int palette[][3] = {{0,0,0},{9,9,9},{0,0,9}};\n" + two_levels);
    folder.write("phasewright.toml", "format = 1\nphases = [{ file = 'game.c', level = 2 }]\n");
    EXPECT_THAT(phase_names(opened(folder.path())), ElementsAre("map2"));
}

TEST_F(CodeLevels, NumbersCountAnUnsureGridInItsPlaceWhenTheProjectListsIt) {
    const std::string row = "{0, 0, 1, 1, 0, 2},\n";
    folder.write("game.c", c_level("map1", "#@..#") + "int second[][6] = {\n" + row + row + row +
                               row + row + "};\n" + c_level("map3", "#.@.#"));
    folder.write("phasewright.toml", "format = 1\nphases = [{ file = 'game.c', level = 1 }, "
                                     "{ file = 'game.c', level = 2 }, "
                                     "{ file = 'game.c', level = 3 }]\n");
    const Document document = opened(folder.path());
    EXPECT_THAT(phase_names(document), ElementsAre("map1", "second", "map3"));
    EXPECT_EQ(testing::rows_of(document.project, 2)[1], "#.@.#");
}

TEST_F(CodeLevels, ASavedProjectFindsThemAfterTheCodeWasEdited) {
    folder.write("game.c", two_levels);
    Document document = opened(folder.path());
    document.project.edit_phase(1).background = "#102030";
    must(save(document));
    folder.write("game.c", c_level("map0", "#..@#") + "\n// more\n" + two_levels);
    document = opened(folder.path());
    EXPECT_EQ(testing::rows_of(document.project, 1)[1], "#.@.#");
    must(save(document));
    EXPECT_EQ(opened(folder.path()).project.phase(1).background, "#102030");

    folder.write("game.c",
                 c_level("map0", "#..@#") + c_level("map1", "#@..#") + c_level("maze", "#.@.#"));
    EXPECT_THAT(all_warnings(opened(folder.path())), HasSubstr("so maze is read in its place"));
    folder.write("game.c", c_level("map1", "#@..#"));
    EXPECT_THAT(error_on_opening(folder.path()), HasSubstr("has no grid called map2"));
}

TEST_F(CodeLevels, ASaveRefusesToOverwriteCodeThatWasEditedSince) {
    Document document = opened(folder.write("game.c", two_levels));
    paint(document, 0, {2, 1}, "#");
    folder.write("game.c", "// new\n" + two_levels);
    EXPECT_FALSE(save(document));
    EXPECT_EQ(folder.read("game.c"), "// new\n" + two_levels);
}

TEST_F(CodeLevels, CommentsInAnotherEncodingNeedItsNameAndKeepTheirBytes) {
    const std::string comment = "// \xCA\xE0\xF0\xF2\xE0\r\n";
    folder.write("game.c", comment + two_levels);
    EXPECT_THAT(error_on_opening(folder.path()),
                HasSubstr("game.c:1:4: error: the text is not valid utf-8"));
    Document document = opened(folder.path(), "cp1251");
    paint(document, 0, {2, 1}, "#");
    must(save(document));
    EXPECT_EQ(folder.read("game.c"), comment + c_level("map1", "#@#.#") + c_level("map2", "#.@.#"));
}

TEST_F(CodeLevels, ANewPhaseJoinsAListOfLevels) {
    const std::string first = "{{1,1,1},{1,0,1}},\n  {{1,1,1},{1,2,1}}";
    Document document =
        opened(folder.write("game.c", "int levels[2][2][3] = {\n  " + first + "\n};\n"));
    model::duplicate_phase(document.project, 0).value();
    model::add_phase_after(document.project, 2).value();
    paint(document, 1, {0, 0}, "7");
    must(save(document));
    EXPECT_EQ(folder.read("game.c"), "int levels[4][2][3] = {\n  " + first +
                                         ",\n  {{7,1,1},{1,0,1}},\n  {{0,0,0},{0,0,0}}\n};\n");
    EXPECT_EQ(all_rows(opened(folder.path()).project), all_rows(document.project));
}

TEST_F(CodeLevels, ANewPhaseBesideALoneVariableGetsAFileAndARemovedOneStays) {
    Document document = opened(folder.write("game.c", two_levels));
    model::duplicate_phase(document.project, 1).value();
    must(model::remove_phase(document.project, 0));
    must(save(document));
    EXPECT_EQ(folder.read("game.c"), two_levels);
    EXPECT_EQ(folder.read("map3.txt"), "#####\n#.@.#\n#####\n");
    EXPECT_THAT(all_warnings(document), HasSubstr("map3 has this file of its own"));
}

TEST_F(CodeLevels, TheTextTabChangesTheirCellsAndNothingElse) {
    Document document = opened(folder.write("game.c", two_levels));
    const std::string shown = level_text(document, {1, 0}).value().text;
    EXPECT_EQ(shown + "};\n", c_level("map2", "#.@.#"));
    EXPECT_FALSE(retype_level(document, {1, 0}, "int x; " + shown));
    must(retype_level(document, {1, 0},
                      std::string(shown).insert(shown.find("  \"#.@"), "\"#$$.#\",\n")));
    must(save(document));
    EXPECT_EQ(folder.read("game.c"),
              c_level("map1", "#@..#") + c_level("map2", "#$$.#\",\n  \"#.@.#"));
}

TEST_F(CodeLevels, NamedConstantsAreTilesOfASavedProject) {
    const std::string text =
        "map = [[Wall, Wall, Wall],\n [Wall, Floor, Wall],\n [Wall, Wall, Wall]]\n";
    Document document = opened(folder.write("game.py", text));
    model::duplicate_phase(document.project, 0).value();
    must(save(document));
    EXPECT_EQ(all_rows(opened(folder.path()).project), all_rows(document.project));
}

TEST(PlainFormFiles, AreSavedCellByCellAndGrowByALevel) {
    const testing::TempDir folder;
    const std::string head =
        "OBJECTS\nLEGEND\nLEVELS\n\n####\n#P.#\n####\n\nmessage Next\n\n###\n#P#\n###\n";
    Document document = opened(folder.write("game.txt", head + "\nmessage Done\n"));
    model::duplicate_phase(document.project, 1).value();
    paint(document, 2, {1, 0}, ".");
    must(save(document));
    EXPECT_EQ(folder.read("game.txt"), head + "\n#.#\n#P#\n###\n\nmessage Done\n");
    EXPECT_EQ(all_rows(opened(folder.path()).project), all_rows(document.project));
}

TEST(PlainFormFiles, StayCharactersInAProjectThatHasTheirSeparatorAsATile) {
    const testing::TempDir folder;
    folder.write("a.txt", "1 1 1\n1 P 1\n1 1 1\n");
    EXPECT_EQ(opened(folder.path()).project.phase(0).size().width, 3);
    folder.write("phasewright.toml", "format = 1\nphases = ['a.txt']\ntile = [{ glyph = '1' }, "
                                     "{ glyph = 'P' }, { glyph = ' ' }]\n");
    Document document = opened(folder.path());
    EXPECT_EQ(document.project.phase(0).size().width, 5);
    must(save(document));
    EXPECT_FALSE(exists(folder / "a.phase.toml"));
}

} // namespace
} // namespace phasewright::storage
