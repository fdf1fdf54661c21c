// This program's own MoveFileExW stands in for that of Windows, so that a test can act at each step
// of a save.
#include "editor/system/windows_calls.h"
#include "tests/storage/saving.h"

#include <gmock/gmock.h>

namespace {

std::function<void()> at_rename;

BOOL WINAPI watched_move(LPCWSTR from, LPCWSTR to, DWORD flags) {
    if (at_rename) {
        at_rename();
    }
    return MoveFileWithProgressW(from, to, nullptr, nullptr, flags);
}

} // namespace

extern "C" {
// NOLINTNEXTLINE(readability-identifier-naming)
auto* __imp_MoveFileExW = watched_move;
}

namespace phasewright::storage {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

/// A saved project, and edits of both of its levels.
class SavingOnWindows : public ::testing::Test {
protected:
    SavingOnWindows() {
        document_.project = testing::project_of({"####", "#@.#", "####"});
        testing::add_phase(document_.project, {"####", "#.E#", "####"});
        must(save_as(document_, folder_.path()));
        old_ = files_in(folder_);
        paint(document_, 0, {2, 1}, "*");
        paint(document_, 1, {1, 1}, "*");
    }

    /// As fopen does it.
    system::OwnedHandle hold(const char* path) const {
        return system::owned(CreateFileW((folder_ / path).c_str(), GENERIC_READ,
                                         FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING,
                                         0, nullptr));
    }

    testing::TempDir folder_;
    Document document_{.untitled = true};
    std::map<std::string, std::string> old_;
};

TEST_F(SavingOnWindows, LeavesTheOldProjectOrTheNewWhereverItIsCutShort) {
    std::set<std::map<std::string, std::string>> outcomes;
    bool is_saved = false;
    for (int step = 0; !is_saved; ++step) {
        for (const auto& [path, bytes] : old_) {
            folder_.write(path, bytes);
        }
        at_rename = [left = step]() mutable {
            if (left-- == 0) {
                throw std::runtime_error("cut short");
            }
        };
        try {
            Document document = document_;
            must(save(document));
            is_saved = true;
        } catch (const std::runtime_error&) {
        }
        at_rename = {};
        opened(folder_.path());
        outcomes.insert(files_in(folder_));
    }
    EXPECT_EQ(outcomes, (std::set{old_, files_in(folder_)}));
    EXPECT_EQ(outcomes.size(), 2U);
}

TEST_F(SavingOnWindows, AFileThatStaysOpenIsNamedAndNoOtherIsChanged) {
    system::OwnedHandle held = hold("fases/fase2.txt");
    const Status saved = save(document_);
    ASSERT_FALSE(saved);
    EXPECT_THAT(describe(saved.error()), HasSubstr("fase2.txt: error: the file is open in "));
    EXPECT_EQ(files_in(folder_), old_);
    held.reset();
    must(save(document_));
}

TEST_F(SavingOnWindows, AFileThatIsOpenForAMomentIsWaitedFor) {
    system::OwnedHandle held;
    int renames = 0;
    // A scanner opens it after the first rename, and lets go when it has been in the way a few
    // times.
    at_rename = [&] {
        held = ++renames == 1 ? hold("fases/fase1.txt") : std::move(held);
        if (renames == 8) {
            held.reset();
        }
    };
    must(save(document_));
    at_rename = {};
    EXPECT_EQ(folder_.read("fases/fase1.txt"), "####\n#@*#\n####\n");
}

TEST_F(SavingOnWindows, AReadOnlyFileIsNotReplaced) {
    fs::permissions(folder_ / "fases/fase2.txt", fs::perms::owner_read);
    const Status saved = save(document_);
    fs::permissions(folder_ / "fases/fase2.txt", fs::perms::owner_all);
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().message, HasSubstr("check its permissions"));
    EXPECT_EQ(files_in(folder_), old_);
}

} // namespace
} // namespace phasewright::storage
