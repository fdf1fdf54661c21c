#include "editor/model/edits/phases.h"
#include "editor/storage/level_text.h"
#include "formats/encoding.h"
#include "formats/grid_text/grid_text.h"
#include "tests/storage/saving.h"

#include <fmt/format.h>
#include <fstream>
#include <gtest/gtest.h>
#include <random>

namespace phasewright::storage {
namespace {

namespace fs = std::filesystem;
using testing::Rows;
using testing::TempDir;

const std::string room = "#####\n#@.E#\n#####\n";

std::string names_of(const model::Project& project) {
    std::string names;
    for (const auto& phase : project.phases) {
        names += phase->name + " ";
    }
    return names;
}

TEST(LevelFiles, WithNoGridAreRefusedWithTheCauseAndNothingIsWritten) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "is empty"},
        {" \r\n\r\n", "is empty"},
        {std::string("\x89PNG\0\0\1", 7), "binary"},
        {"This is the story of a knight.\nHe went into the cave, and was never seen again.\n",
         "no grid"},
        {"\xC9\xCD\xBB\n\xC8\xCD\xBC\n", "level.txt:1:1: error: the text is not valid utf-8; name "
                                         "its encoding with --encoding"},
        {"1,1,1,1,1\n1,0,O,10,1\n1,0,0,0,1\n1,1,1,1,1\n",
         ":2:5: error: \"O\" is not a whole number"},
        {"1.0 0.5 2.5\n0.25 1.0 3.5\n", ":1:5: error: \"0.5\" is not a whole number"},
        {"1,1,1,1,1\n1,0,(1),0,1\n1,1,1,1,1\n", ":2:5: error: \"(1)\" is not a whole number"},
        {"1,1,1,1,1\n1,0,\"1,000\",0,1\n1,1,1,1,1\n", ":2:5: error: \"\"1,000\"\" is not"},
        {"#N/A,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n", ":1:1: error: \"#N/A\" is not a whole number"},
        {std::string(70'000, '#') + "\n", "limit of 65535"},
    };
    const TempDir folder;
    for (const auto& [text, cause] : faults) {
        folder.write("level.txt", text);
        for (const fs::path& source : {folder / "level.txt", folder.path()}) {
            EXPECT_PRED_FORMAT2(::testing::IsSubstring, cause, error_on_opening(source));
        }
        EXPECT_EQ(files_in(folder).size(), 1);
    }
}

TEST(LevelFolders, OpenInNaturalOrderFromTheLevelsFolderAndPassOverTheRest) {
    const TempDir folder;
    for (const char* path :
         {"Уровни/fase10.txt", "Уровни/Fase2.TXT", "Уровни/fase1", "main.c", "Уровни/README.txt",
          "Уровни/z b/fase1.txt", "logo.txt", ".git/x", "Уровни/out/fase1.txt",
          "Уровни/out/game.json", "Уровни/out/atlas.png"}) {
        folder.write(path, room);
    }
    const Document document = opened(folder.path());
    EXPECT_EQ(names_of(document.project), "fase1 Fase2 fase10 z b-fase1 ");
    EXPECT_EQ(document.warnings.back().message,
              R"(there is no project, so the legend is a guess: "#" solid, "@" start, "E" exit, )"
              R"("." empty)");
}

TEST(LevelFolders, RefuseToLeaveOutALevelThatCannotBeRead) {
    const TempDir folder;
    folder.write("fase1.txt", room);
    folder.write("enemies.txt", "3 4 10\n5 1 20\n");
    folder.write("story.txt", "Once upon a time there was a cave.\n");
    EXPECT_EQ(names_of(opened(folder.path()).project), "fase1 ");
    folder.write("fase2.txt", "\xC9\xCD\xBB\n\xC8\xCD\xBC\n");
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "fase2.txt:1:1", error_on_opening(folder.path()));
}

TEST(LevelFolders, AreFoundAgainFromAnyOfTheirLevelsOnceSaved) {
    const TempDir folder;
    folder.write("fases/a.txt", room);
    folder.write("fases/b.txt", room);
    Document document = opened(folder.path());
    must(save(document));
    const Document again = opened(folder / "fases/b.txt");
    EXPECT_EQ(again.root, folder.path());
    EXPECT_EQ(again.first_phase, 1);
    EXPECT_FALSE(again.project.legend_guessed);
}

/// Paints one cell with another tile of the grid, and counts the lines that saving then changes.
int lines_changed_by_painting(const TempDir& folder, const std::string& name,
                              const std::string& encoding, std::mt19937& random) {
    const std::string before = folder.read(name);
    Document document = opened(folder / name, encoding);
    must(save(document));
    EXPECT_EQ(folder.read(name), before);
    model::Grid& grid =
        document.project.edit_phase(random() % document.project.phases.size()).grid();
    const Cell cell = grid.size().cell_at(random() % grid.size().area());
    grid.set(cell, (grid.at(cell) + 1) % document.project.legend->tiles.size());
    must(save(document));
    EXPECT_EQ(all_rows(opened(folder.path()).project), all_rows(document.project));
    const formats::TextFile old_text(before);
    const formats::TextFile new_text(folder.read(name));
    int changed = 0;
    for (int line = 0; line < std::max(old_text.line_count(), new_text.line_count()); ++line) {
        changed += old_text.lines(line, line + 1) != new_text.lines(line, line + 1) ? 1 : 0;
    }
    return changed;
}

TEST(LevelFiles, OfTheCorpusOpenAsExpectedAndChangeOnlyWherePainted) {
    const auto corpus = testing::corpus_dir();
    if (!corpus) {
        GTEST_SKIP() << "PHASEWRIGHT_CORPUS is not set";
    }
    std::ifstream table(*corpus / "text/expected.tsv");
    std::mt19937 random(1);
    std::string name;
    std::string note;
    int levels = 0;
    CellSize size;
    std::getline(table, note);
    while (table >> name >> levels >> size.width >> size.height && std::getline(table, note)) {
        SCOPED_TRACE(name);
        const TempDir folder;
        folder.write(name, folder.read(*corpus / "text" / name));
        const std::string encoding = name.find("cp866") == std::string::npos ? "" : "cp866";
        const Document document = opened(folder / name, encoding);
        EXPECT_EQ(document.project.phase_count(), levels);
        EXPECT_EQ(document.project.phase(0).size(), size);
        EXPECT_EQ(lines_changed_by_painting(folder, name, encoding, random), 1);
    }
    EXPECT_TRUE(table.eof());
}

struct MadeFile {
    std::string bytes;
    std::string encoding;
    std::vector<Rows> levels;
};

MadeFile made_file(std::mt19937& random) {
    const auto any = [&](const std::vector<std::string>& choices) {
        return choices[random() % choices.size()];
    };
    const std::string separator = any({"", "", "", ",", ", ", ";", "\t", " "});
    const std::string line_end = any({"\n", "\r\n"});
    const std::string wall = separator.empty() ? any({"#", "█", "Ж"}) : "1";
    const Rows inside = separator.empty() ? Rows{".", ".", " ", wall, "$"} : Rows{"0", "-1", "12"};
    const std::string title = any({"", "; {0}", "Level {0}", "{1} {2}", "{2} {1}"});
    MadeFile file{.encoding = any({"utf-8", "utf-8", "cp866", "utf-16"})};
    std::string text = file.encoding == "cp866" ? "" : any({"", "\xEF\xBB\xBF"});
    for (int level = 1, count = random() % 2 == 0 ? 1 : 3; level <= count; ++level) {
        const int width = 6 + static_cast<int>(random() % 8);
        const int height = 3 + static_cast<int>(random() % 5);
        text += level > 1 ? line_end : "";
        text +=
            title.empty() ? "" : fmt::format(fmt::runtime(title), level, width, height) + line_end;
        Rows& rows = file.levels.emplace_back();
        for (int y = 0; y < height; ++y) {
            Rows cells(width, wall);
            for (int x = 1; x + 1 < width && y > 0 && y + 1 < height; ++x) {
                cells[x] = x == 1 ? inside.front() : any(inside);
            }
            rows.push_back(fmt::format("{}", fmt::join(cells, "")));
            text += fmt::format("{}{}", fmt::join(cells, separator), line_end);
        }
    }
    text.resize(text.size() - line_end.size());
    text += any({"", line_end, " " + line_end + line_end, line_end + "time=300" + line_end});
    file.bytes =
        formats::encode(text, file.encoding == "utf-16" ? "utf-16le" : file.encoding).value();
    return file;
}

TEST(LevelFiles, OfAnyFormReadAsWrittenAndChangeOnlyWherePainted) {
    std::mt19937 random(2);
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        const MadeFile file = made_file(random);
        SCOPED_TRACE(file.bytes);
        const TempDir folder;
        EXPECT_EQ(all_rows(opened(folder.write("a", file.bytes), file.encoding).project),
                  file.levels);
        EXPECT_EQ(lines_changed_by_painting(folder, "a", file.encoding, random), 1);
    }
}

TEST(LevelFiles, ReopenAsSavedWhateverIsPaintedResizedAddedOrRemoved) {
    std::mt19937 random(3);
    for (int round = 0; round < 100 && !HasFailure(); ++round) {
        const MadeFile file = made_file(random);
        const TempDir folder;
        Document document = opened(folder.write("a.txt", file.bytes), file.encoding);
        model::Project& project = document.project;
        for (int edit = 0; edit < 4; ++edit) {
            const auto below = [&](std::size_t end) { return static_cast<int>(random() % end); };
            const auto any_tile = [&] { return below(project.legend->tiles.size()); };
            const int phase = below(project.phases.size());
            if (const int kind = below(4); kind == 0) {
                std::ignore = model::add_phase_after(project, phase);
            } else if (kind == 1) {
                std::ignore = model::remove_phase(project, phase);
            } else if (kind == 2) {
                project.edit_phase(phase).grid() =
                    model::Grid({1 + below(15), 1 + below(9)}, any_tile());
            } else {
                project.edit_phase(phase).grid().fill({{0, below(4)}, {20, 1 + below(3)}},
                                                      any_tile());
            }
            must(save(document));
            ASSERT_EQ(all_rows(opened(folder.path()).project), all_rows(project))
                << file.bytes << "\nbecame\n"
                << folder.read("a.txt");
        }
    }
}

TEST(LevelFiles, KeepTheirPermissionsAndSymbolicLinks) {
    if (system::on_windows) {
        GTEST_SKIP() << "the standard library makes no symbolic links there";
    }
    const TempDir folder;
    fs::permissions(folder.write("elsewhere/real", room), fs::perms::owner_all);
    fs::create_directory(folder / "game");
    fs::create_symlink("../elsewhere/real", folder / "game/one.txt");
    Document document = opened(folder / "game");
    paint(document, 0, {2, 1}, "#");
    must(save(document));
    EXPECT_TRUE(fs::is_symlink(folder / "game/one.txt"));
    EXPECT_EQ(folder.read("elsewhere/real"), "#####\n#@#E#\n#####\n");
    EXPECT_EQ(fs::status(folder / "elsewhere/real").permissions(), fs::perms::owner_all);
}

TEST(NewPhases, TakeTheNamingHeaderAndLineEndsOfTheirNeighbour) {
    const TempDir folder;
    folder.write("maps/mapa09.dat", "3 5\r\n#####\r\n#@.E#\r\n#####");
    Document document = opened(folder.path());
    std::ignore = model::add_phase_after(document.project, 0);
    document.project.edit_phase(1).grid() =
        model::Grid({6, 2}, testing::tile_of(document.project, "#"));
    Document before_saving = document;
    must(save(document));
    EXPECT_EQ(folder.read("maps/mapa10.dat"), "2 6\r\n######\r\n######");

    document.project = before_saving.project;
    must(save(document));
    EXPECT_EQ(files_in(folder).size(), 3) << "an undo must not cause a second file";
}

TEST(NewPhases, JoinTheCollectionOfTheirNeighbour) {
    const TempDir folder;
    Document document = opened(folder.write("set.xsb", "; 1\n" + room + "\n; 2\n" + room));
    std::ignore = model::duplicate_phase(document.project, 0);
    must(save(document));
    EXPECT_EQ(folder.read("set.xsb"), "; 1\n" + room + "\n; 2\n" + room + "\n; 3\n" + room);
    EXPECT_EQ(names_of(opened(folder.path()).project), "set-1 set-3 set-2 ");
}

TEST(LevelText, ShowsOneLevelOfACollectionAndTakesWhatIsTyped) {
    const TempDir folder;
    Document document = opened(folder.write(
        "set.xsb", "; 1\r\n####\r\n#@.#\r\n####\r\n\r\n; 2\r\n####\r\n#.@#\r\n####\r\n"));
    paint(document, 0, {2, 1}, "$");
    EXPECT_EQ(level_text(document, {0, 0})->text, "; 1\n####\n#@$#\n####\n");
    must(retype_level(document, {0, 0}, "; First\n#####\n#@$.#\n#...#\n#####\n"));
    EXPECT_EQ(testing::rows_of(document.project), (Rows{"#####", "#@$.#", "#...#", "#####"}));
    paint(document, 1, {1, 1}, "$");
    must(save(document));
    EXPECT_EQ(folder.read("set.xsb"), "; First\r\n#####\r\n#@$.#\r\n#...#\r\n#####\r\n\r\n"
                                      "; 2\r\n####\r\n#$@#\r\n####\r\n");
}

TEST(LevelText, KeepsACorrectedGuessAndLeavesTheTextAlone) {
    const TempDir folder;
    const std::string text = "#-+-#\n" + room;
    Document document = opened(folder.write("a.txt", text));
    must(correct_shape(document, 0, {1, 4}));
    EXPECT_FALSE(document.project.legend->find("+"));
    EXPECT_FALSE(correct_shape(document, 0, {1, 4, formats::Separator::comma}));
    must(save(document));
    EXPECT_EQ(folder.read("a.txt"), text);
    EXPECT_EQ(folder.read("a.phase.toml"),
              "[grid]\nsize = [5, 3]\nfirst_line = 2\nseparator = \"none\"\n");
    EXPECT_EQ(testing::rows_of(opened(folder.path()).project), (Rows{"#####", "#@.E#", "#####"}));
}

} // namespace
} // namespace phasewright::storage
