// This program's own fsync and rename stand in for the C library's, so that a test can act at each
// step of a save.
#include "tests/storage/saving.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <gtest/gtest.h>
#include <random>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

/// Returns whether the step should fail.
std::function<bool()> at_disk_step;

bool disk_step_fails() {
    const bool fails = at_disk_step && at_disk_step();
    errno = fails ? ENOSPC : errno;
    return fails;
}

} // namespace

// No test cuts the power, so none needs to wait for the disk.
extern "C" int fsync(int /*descriptor*/) {
    return disk_step_fails() ? -1 : 0;
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return disk_step_fails() ? -1 : ::renameat(AT_FDCWD, from, AT_FDCWD, to);
}

namespace phasewright::storage {
namespace {

/// A saved project, and edits that change, add and remove files.
class SafeSaving : public ::testing::Test {
protected:
    SafeSaving() {
        document_.project = testing::project_of({"####", "#@.#", "####"});
        testing::add_phase(document_.project, {"####", "#.E#", "####"}).background = "sky.png";
        must(save_as(document_, folder_.path()));
        old_ = files_in(folder_);
        paint(document_, 0, {2, 1}, "*");
        paint(document_, 1, {1, 1}, "*");
        document_.project.edit_phase(0).background = "sea.png";
        document_.project.edit_phase(1).background.clear();
        testing::add_phase(document_.project, {"####", "#..#", "####"});
        Document saved = document_;
        at_disk_step = [this] { return ++steps_ < 0; };
        must(save(saved));
        at_disk_step = {};
        new_ = files_in(folder_);
    }

    void go_back_to_old() {
        for (const auto& [path, bytes] : files_in(folder_)) {
            std::filesystem::remove(folder_ / path);
        }
        for (const auto& [path, bytes] : old_) {
            folder_.write(path, bytes);
        }
    }

    /// "old" or "new", with nothing left over, once the project has been opened.
    std::string state_after_opening() {
        opened(folder_.path());
        const auto files = files_in(folder_);
        return files == old_ ? "old" : files == new_ ? "new" : ::testing::PrintToString(files);
    }

    void run_in_child(const std::function<void()>& work, int& status) {
        const pid_t child = ::fork();
        if (child == 0) {
            work();
            ::_exit(save(document_) ? 0 : 1);
        }
        ::waitpid(child, &status, 0);
    }

    testing::TempDir folder_;
    Document document_{.untitled = true};
    std::map<std::string, std::string> old_;
    std::map<std::string, std::string> new_;
    int steps_ = 0;
};

void kill_self_in(long nanoseconds) {
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGKILL;
    timer_t timer{};
    const itimerspec delay{.it_value = {.tv_nsec = nanoseconds}};
    ::timer_create(CLOCK_MONOTONIC, &event, &timer);
    ::timer_settime(timer, 0, &delay, nullptr);
}

TEST_F(SafeSaving, LeavesTheOldProjectOrTheNewAfterEachOf200Kills) {
    std::mt19937 random(5);
    std::map<std::string, int> outcomes;
    for (int kills = 0; kills < 200;) {
        go_back_to_old();
        int steps_left = static_cast<int>(random() % steps_);
        const long delay = 1 + static_cast<long>(random() % 100'000);
        const auto count_down = [&] {
            if (steps_left-- == 0) {
                kill_self_in(delay);
            }
            return false;
        };
        int status = 0;
        run_in_child([&] { at_disk_step = count_down; }, status);
        ASSERT_TRUE(WIFSIGNALED(status) || status == 0);
        kills += WIFSIGNALED(status) ? 1 : 0;
        ++outcomes[state_after_opening()];
    }
    EXPECT_GT(outcomes["old"], 0);
    EXPECT_GT(outcomes["new"], 0);
    EXPECT_EQ(outcomes.size(), 2) << ::testing::PrintToString(outcomes);
}

TEST_F(SafeSaving, LeavesTheOldProjectOrTheNewWhicheverWriteFails) {
    int refusals = 0;
    for (int failing = 0; failing < steps_; ++failing) {
        go_back_to_old();
        Document document = document_;
        at_disk_step = [step = 0, failing]() mutable { return step++ == failing; };
        const Status saved = save(document);
        at_disk_step = {};
        const std::string state = state_after_opening();
        EXPECT_TRUE(state == "new" || (state == "old" && !saved)) << failing << state;
        if (!saved) {
            ++refusals;
            EXPECT_PRED_FORMAT2(::testing::IsSubstring, "free some space", saved.error().message);
            must(save(document));
            EXPECT_EQ(state_after_opening(), "new");
        }
    }
    EXPECT_GE(refusals, 12);
}

TEST_F(SafeSaving, LeavesTheOldProjectWhenAFileIsCutShort) {
    go_back_to_old();
    int status = 0;
    run_in_child(
        [] {
            const rlimit few_bytes{200, 200};
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            ::setrlimit(RLIMIT_FSIZE, &few_bytes);
        },
        status);
    EXPECT_EQ(WEXITSTATUS(status), 1);
    EXPECT_EQ(files_in(folder_), old_);
}

TEST_F(SafeSaving, RefusesToOverwriteWhatAnotherEditorSaved) {
    go_back_to_old();
    Document other = opened(folder_.path());
    paint(other, 1, {1, 1}, "k");
    must(save(other));
    const auto theirs = files_in(folder_);
    const Status saved = save(document_);
    ASSERT_FALSE(saved);
    EXPECT_EQ(saved.error().place.file, folder_ / "fases/fase2.txt");
    EXPECT_EQ(files_in(folder_), theirs);
}

} // namespace
} // namespace phasewright::storage
