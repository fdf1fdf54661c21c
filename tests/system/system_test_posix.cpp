#include "editor/system/folders.h"
#include "editor/system/process.h"
#include "editor/system/watcher.h"
#include "tests/support/files.h"

#include <csignal>
#include <future>
#include <gtest/gtest.h>

namespace phasewright::system {
namespace {

TEST(Programs, RunInTheirFolderAndAreKilledIfTheyIgnoreAStop) {
    const testing::TempDir folder;
    EXPECT_EQ(run_program({"sh", "-c", "exit 3"}, folder.path(), {}).value().exit_code, 3);
    EXPECT_FALSE(run_program({"./missing"}, folder.path(), {}));

    Watcher watcher;
    ASSERT_TRUE(watcher.watch({folder / "ready"}));
    std::stop_source stop;
    auto running = std::async(std::launch::async, [&] {
        return run_program({"sh", "-c", "trap '' TERM; : >ready; exec sleep 500"}, folder.path(),
                           stop.get_token());
    });
    watcher.wait({});
    stop.request_stop();
    EXPECT_EQ(running.get().value().signal, SIGKILL);
}

TEST(StopSignals, RequestAStopAndLeaveTheProcessRunning) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const StopSignals signals;
        EXPECT_FALSE(signals.token().stop_requested());
        ASSERT_EQ(std::raise(signal), 0);
        EXPECT_TRUE(Watcher().wait(signals.token()).empty());
        EXPECT_TRUE(signals.token().stop_requested());
    }
}

TEST(Folders, FollowOnlyAnAbsoluteXdgPath) {
    ::setenv("XDG_STATE_HOME", "/state", 1);
    EXPECT_EQ(state_folder(), "/state/phasewright");
    for (const char* ignored : {"state", "./state", "~/state", ""}) {
        ::setenv("XDG_STATE_HOME", ignored, 1);
        ::setenv("XDG_CONFIG_HOME", ignored, 1);
        EXPECT_EQ(state_folder(), home_folder() / ".local/state/phasewright");
        EXPECT_EQ(config_folder(), home_folder() / ".config/phasewright");
    }
}

} // namespace
} // namespace phasewright::system
