#include "editor/system/files.h"
#include "editor/system/process.h"
#include "editor/system/watcher.h"
#include "formats/core/path_text.h"
#include "tests/support/files.h"

#include <future>
#include <gtest/gtest.h>

namespace phasewright::system {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

TEST(Paths, BecomeUtf8Text) {
    EXPECT_EQ(path_text(fs::path(u"уровни") / U"año.txt"), "уровни/año.txt");
}

TEST(Watcher, SeesAFileWrittenReplacedRemovedOrChangedThroughALink) {
    const testing::TempDir folder;
    const fs::path file = folder.write("уровни/a.txt", "");
    const fs::path target = folder.write("elsewhere/b.txt", "");
    const fs::path link = folder / "уровни/link.txt";
    on_windows ? void(copy_file(target, link)) : create_symlink(target, link);
    Watcher watcher;
    ASSERT_TRUE(watcher.watch({file, link}));
    folder.write("уровни/other.txt", "not watched");
    folder.write(file, "written");
    EXPECT_EQ(watcher.wait({}), Paths{file});
    ASSERT_TRUE(write_file(link, "replaced"));
    EXPECT_EQ(watcher.wait({}), Paths{link});
    remove_file(file);
    ASSERT_TRUE(watcher.watch({file}));
    EXPECT_EQ(watcher.wait({}), Paths{file});
}

TEST(Watcher, FollowsAFolderThatIsMadeAndMadeAgain) {
    const testing::TempDir folder;
    const fs::path file = folder / "levels/a.txt";
    Watcher watcher;
    ASSERT_TRUE(watcher.watch({file}));
    for (int round = 0; round < 2; ++round) {
        for (const char* text : {"made", "written"}) {
            folder.write(file, text);
            EXPECT_EQ(watcher.wait({}), Paths{file});
        }
        fs::rename(folder / "levels", folder / std::to_string(round));
        EXPECT_EQ(watcher.wait({}), Paths{file});
    }
    std::stop_source stop;
    auto waiting = std::async(std::launch::async, [&] { return watcher.wait(stop.get_token()); });
    stop.request_stop();
    EXPECT_EQ(waiting.get(), Paths{});
}

TEST(FileLock, KeepsAnotherWaitingUntilItEnds) {
    const testing::TempDir folder;
    std::optional<FileLock> first(folder.path());
    EXPECT_TRUE(is_locked(folder.path()));
    std::atomic<bool> is_released = false;
    auto second = std::async(std::launch::async, [&] {
        const FileLock lock(folder.path());
        return is_released.load();
    });
    is_released = true;
    first.reset();
    EXPECT_TRUE(second.get());
    EXPECT_FALSE(is_locked(folder.path()));
}

TEST(Names, OfDevicesAndWithSomeSignsAreNotForWindows) {
    for (const char* name :
         {"con", "CON.txt", "aux .phase.toml", "com1.txt", "a:b", "what?", "end.", "end "}) {
        EXPECT_FALSE(is_name_for_windows(name)) << name;
    }
    for (const char* name : {"console.txt", "com10", "my.con", "año 2.txt", ".hidden"}) {
        EXPECT_TRUE(is_name_for_windows(name)) << name;
    }
}

} // namespace
} // namespace phasewright::system
