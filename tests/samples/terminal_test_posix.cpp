#include "editor/compile/game_compiler.h"
#include "formats/core/export_files.h"
#include "tests/support/files.h"
#include "tests/support/kind_projects.h"
#include "tests/support/process.h"
#include "tests/support/rule_projects.h"
#include "tests/support/text_project.h"

#include <array>
#include <chrono>
#include <csignal>
#include <gtest/gtest.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

namespace phasewright::testing {
namespace {

std::string terminal_program() {
    return bin_dir() / "phasewright-terminal";
}

/// The sample, playing a project's export in a pseudo-terminal.
class TerminalGame {
public:
    explicit TerminalGame(const model::Project& project, winsize size = {24, 80}) {
        for (const auto& file : formats::write_export(compile::compile_game(project).game)) {
            folder_.write(file.name, file.bytes);
        }
        child_ = forkpty(&terminal_, nullptr, nullptr, &size);
        if (child_ == 0) {
            become(
                {"env", "-i", "TERM=xterm", "LC_ALL=C.UTF-8", terminal_program(), folder_.path()});
        }
    }
    ~TerminalGame() {
        if (child_ > 0) {
            kill(child_, SIGKILL);
            waitpid(child_, nullptr, 0);
        }
        close(terminal_);
    }
    TerminalGame(const TerminalGame&) = delete;
    TerminalGame& operator=(const TerminalGame&) = delete;

    void type(std::string_view keys) const {
        ASSERT_EQ(write(terminal_, keys.data(), keys.size()), std::ssize(keys));
    }

    /// Reads until the text has been written, after whatever was last waited for.
    ::testing::AssertionResult shows(std::string_view text) {
        constexpr int patience_milliseconds = 20'000;
        const auto deadline =
            std::chrono::steady_clock::now() + std::chrono::milliseconds(patience_milliseconds);
        while (output_.find(text) == std::string::npos) {
            pollfd ready{terminal_, POLLIN};
            std::array<char, 4096> bytes{};
            const ssize_t count = poll(&ready, 1, patience_milliseconds) > 0
                                      ? read(terminal_, bytes.data(), bytes.size())
                                      : 0;
            if (count <= 0 || std::chrono::steady_clock::now() > deadline) {
                return ::testing::AssertionFailure() << ::testing::PrintToString(output_);
            }
            output_.append(bytes.data(), count);
        }
        output_.erase(0, output_.find(text) + text.size());
        return ::testing::AssertionSuccess();
    }

private:
    TempDir folder_;
    int terminal_ = -1;
    pid_t child_ = -1;
    std::string output_;
};

TEST(Terminal, WalksWithArrowsAndLettersDownTheStairsToTheExit) {
    model::Project project = project_of({"#ñ█#", "@*##", "#.>#"});
    add_phase(project, {"E<"});
    TerminalGame game(project);
    ASSERT_TRUE(game.shows("ñ█"));
    game.type("\033OCs\033OCa");
    ASSERT_TRUE(game.shows("win!"));
    game.type("q");
    EXPECT_TRUE(game.shows("Items 1/1  Keys none  won"));
}

TEST(Terminal, FollowsTheScriptsOfTheExport) {
    TerminalGame game(with_behaviours(project_of({"?E#", "@|#", "/##"})));
    ASSERT_TRUE(game.shows("|"));
    game.type("w");
    ASSERT_TRUE(game.shows("Hello!"));
    game.type("s");
    ASSERT_TRUE(game.shows("\033[34m."));
    game.type("dw");
    EXPECT_TRUE(game.shows("win!"));
}

TEST(Terminal, ASnakeEndsInGameOverAndAKeyRestartsItWithTheRecordKept) {
    model::Project project = project_of({"@*#", "...", "..."});
    project.settings.edit().play.mode = Mode::snake;
    TerminalGame game(project);
    ASSERT_TRUE(game.shows("Over"));
    ASSERT_TRUE(game.shows("restarts"));
    game.type("xq");
    EXPECT_TRUE(game.shows("Score 0  Record 1  playing"));
}

TEST(Terminal, TakesBackTheWinningPush) {
    TerminalGame game(push_project({"#####", "#@$.#", "#####"}));
    ASSERT_TRUE(game.shows("take back"));
    game.type("d");
    ASSERT_TRUE(game.shows("win!"));
    game.type("zq");
    EXPECT_TRUE(game.shows("Moves 0  Pushes 0  Targets 0/1  playing"));
}

TEST(Terminal, RunsOnAfterOneKeyInAPlatformGame) {
    TerminalGame game(platform_project({"@.....", "###..E", "######"}));
    ASSERT_TRUE(game.shows("jump"));
    game.type("d");
    EXPECT_TRUE(game.shows("win!"));
}

TEST(Terminal, ShowsThePlayerOfAPhaseLargerThanTheScreen) {
    model::Project project = project_of({std::string(200, '.') + "@E"});
    TerminalGame game(project, {5, 20});
    EXPECT_TRUE(game.shows("@"));
}

TEST(Terminal, SaysWhatIsWrongWithAnExport) {
    const TempDir folder;
    folder.write("game.json", "{\n  \"format\": 1,");
    const Finished finished = run({terminal_program(), folder.path()});
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_NE(finished.err.find("game.json:2:15: error: the file is cut off"), std::string::npos)
        << finished.err;
}

} // namespace
} // namespace phasewright::testing
