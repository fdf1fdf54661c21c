#include "editor/system/folders.h"
#include "editor/system/process.h"
#include "formats/core/file.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <future>
#include <gmock/gmock.h>

namespace phasewright::system {
namespace {

TEST(Programs, AreFoundInTheirFolderAndGetEachArgumentAsItIs) {
    const testing::TempDir folder;
    copy_file(testing::phasec_program(), folder / "my game.exe");
    for (const char* program : {"my game", "./my game.exe"}) {
        const std::string name = std::string("уровень & 100% ") + program[0] + "x";
        EXPECT_EQ(run_program({program, "new", name + "\\"}, folder.path(), {}).value().exit_code,
                  0);
        EXPECT_TRUE(exists(folder / name / "phasewright.toml")) << program;
    }
    EXPECT_EQ(
        run_program({"my game", "new", "a", "--template", "maze\" \"--help"}, folder.path(), {})
            .value()
            .exit_code,
        2);
    EXPECT_FALSE(run_program({"./missing"}, folder.path(), {}));
}

TEST(Programs, ABatchFileIsGivenNothingThatItsShellWouldRun) {
    const testing::TempDir folder;
    folder.write("game.bat", "exit %1\r\n");
    EXPECT_EQ(run_program({"game.bat", "3"}, folder.path(), {}).value().exit_code, 3);
    EXPECT_FALSE(run_program({"game.bat", "3&exit"}, folder.path(), {}));
}

TEST(Programs, AnExportFollowsAChangedLevelUntilItIsStopped) {
    const testing::TempDir folder;
    folder.write("game/a.txt", "####\n#@E#\n####\n");
    std::stop_source stop;
    auto running = std::async(std::launch::async, [&] {
        return run_program(
            {path_text(testing::phasec_program()), "export", "game", "-o", "out", "--watch"},
            folder.path(), stop.get_token());
    });
    testing::wait_until("the export", [&] { return exists(folder / "out/game.json"); });
    folder.write("game/a.txt", "####\n#E@#\n####\n");
    testing::wait_until("the change", [&] {
        return formats::read_file(folder / "out/a.txt") == folder.read("game/a.txt");
    });
    stop.request_stop();
    EXPECT_EQ(running.get().value().exit_code, 1);
}

TEST(Folders, AreThoseOfWindows) {
    EXPECT_THAT(path_text(config_folder()), ::testing::EndsWith("/AppData/Roaming/Phasewright"));
    EXPECT_THAT(path_text(user_folders().at(1).folder), ::testing::EndsWith("/Documents"));
    EXPECT_EQ(root_folders().at(0).folder, "C:/");
}

} // namespace
} // namespace phasewright::system
