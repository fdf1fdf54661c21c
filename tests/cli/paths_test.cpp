// Paths and names that Windows treats in a way of its own.
#include "editor/storage/open.h"
#include "editor/storage/save.h"
#include "editor/system/files.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace phasewright::testing {
namespace {

using ::testing::HasSubstr;

/// Saves a copy of the first phase under each name.
void add_phases_named(const std::filesystem::path& game, std::initializer_list<const char*> names) {
    storage::Document document = storage::open(game).value();
    for (const char* name : names) {
        model::Phase phase{.name = name};
        phase.grid() = document.project.phase(0).grid();
        document.project.phases.emplace_back(std::move(phase));
    }
    const Status saved = storage::save(document);
    ASSERT_TRUE(saved) << describe(saved.error());
}

TEST(Paths, OfAnyAlphabetWorkAsArgumentsAndComeBackAsUtf8) {
    const TempDir dir;
    const std::filesystem::path game = (dir / "José/уровни 关卡").make_preferred();
    ASSERT_EQ(run_phasec({"new", game.string(), "--template", "maze"}).exit_code, 0);
    EXPECT_EQ(run_phasec({"export", "-o", "выход"}, game).exit_code, 0);
    EXPECT_EQ(dir.read(game / "выход/fase1.txt"), dir.read(game / "fases/fase1.txt"));
    EXPECT_THAT(run_phasec({"info", game / "нет"}).err, HasSubstr("José/уровни 关卡/нет: error: "));
}

TEST(Paths, Past260CharactersWorkOrGetAMessageThatNamesTheLimit) {
    const TempDir dir;
    const std::filesystem::path game = dir / std::string(120, 'a') / std::string(150, 'b');
    if (const Finished made = run_phasec({"new", game, "--template", "maze"});
        made.exit_code != 0) {
        EXPECT_TRUE(system::on_windows);
        EXPECT_THAT(made.err, HasSubstr("260 characters"));
    } else {
        EXPECT_EQ(run_phasec({"export", game, "-o", game / "out"}).exit_code, 0);
    }
}

TEST(PhaseNames, ThatWindowsForbidsAreKeptAndTheirNewFilesGetOthers) {
    const TempDir dir;
    run_phasec({"new", dir.path(), "--template", "blank"});
    add_phases_named(dir.path(), {"con", "a:b", "what?", "LPT1"});
    const model::Project project = storage::open(dir.path()).value().project;
    std::vector<std::string> saved;
    for (const auto& phase : project.phases) {
        saved.push_back(phase->name + " " + phase->layers.front().file.path);
    }
    EXPECT_THAT(saved, ::testing::IsSupersetOf({"con fases/_con.txt", "a:b fases/a-b.txt",
                                                "what? fases/what-.txt", "LPT1 fases/_LPT1.txt"}));
}

TEST(PhaseNames, ThatWindowsForbidsStopAnExportThereBeforeItWrites) {
    for (const char* name : {"con", "a:b"}) {
        const TempDir dir;
        run_phasec({"new", dir.path(), "--template", "blank"});
        add_phases_named(dir.path(), {name});
        const Finished exported = run_phasec({"export", "-o", "out"}, dir.path());
        if (exported.exit_code != 0) {
            EXPECT_TRUE(system::on_windows);
            EXPECT_THAT(exported.err, HasSubstr("Windows does not allow the name"));
        }
        EXPECT_EQ(exists(dir / "out"), exported.exit_code == 0) << name;
    }
}

TEST(LetterCase, DoesNotLetAnExportOverwriteASource) {
    const TempDir dir;
    const std::string level = "#####\r\n#@.E#\r\n#####\r\n";
    dir.write("levels/one.txt", level);
    const Finished exported = run_phasec({"export", "levels", "-o", "LEVELS"}, dir.path());
    EXPECT_EQ(exported.exit_code, system::on_windows ? 1 : 0);
    EXPECT_EQ(dir.read("levels/one.txt"), level);
}

TEST(LineEnds, OfANewLevelFileAreItsNeighbours) {
    for (const auto& [file, text] :
         {std::pair{"one.txt", "#####\r\n#@.E#\r\n#####\r\n"},
          {"one.py", "LEVEL = [\r\n  '#####',\r\n  '#@.E#',\r\n  '#####',\r\n]\r\n"}}) {
        const TempDir dir;
        dir.write(file, text);
        add_phases_named(dir.path(), {"extra"});
        EXPECT_EQ(dir.read("extra.txt"), "#####\r\n#@.E#\r\n#####\r\n") << file;
    }
}

} // namespace
} // namespace phasewright::testing
