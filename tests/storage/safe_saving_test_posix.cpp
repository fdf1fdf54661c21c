// This program's own fsync and renames stand in for the C library's, so that a test can act at each
// step of a save.
#include "editor/storage/disk/journal.h"
#include "tests/storage/saving.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <random>
#include <sys/resource.h>
#include <sys/syscall.h>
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

extern "C" int renameat2(int from_folder, const char* from, int to_folder, const char* to,
                         unsigned flags) noexcept {
    return disk_step_fails() ? -1
                             : static_cast<int>(::syscall(SYS_renameat2, from_folder, from,
                                                          to_folder, to, flags));
}

namespace phasewright::storage {
namespace {

using ::testing::HasSubstr;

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

    /// Returns false if the save ended before that step.
    bool crash_at(int step) {
        go_back_to_old();
        int status = 0;
        run_in_child([&] { at_disk_step = [&] { return step-- == 0 && ::raise(SIGKILL) == 0; }; },
                     status);
        return WIFSIGNALED(status);
    }

    /// Some editors write into the file, and others rename a new one over it.
    void edit_outside(const std::string& path, bool by_rename) const {
        folder_.write(by_rename ? "edit" : path, edit_of(path));
        if (by_rename) {
            ::renameat(AT_FDCWD, (folder_ / "edit").c_str(), AT_FDCWD, (folder_ / path).c_str());
        }
    }

    /// Returns whether `work` reached the step.
    bool edit_during(const std::function<void()>& work, int step, const std::string& path,
                     bool by_rename) const {
        at_disk_step = [&] {
            if (step-- == 0) {
                edit_outside(path, by_rename);
            }
            return false;
        };
        work();
        at_disk_step = {};
        return step < 0;
    }

    static std::string edit_of(const std::string& path) {
        return path.ends_with(".txt") ? "####\n#kk#\n####\n" : "# my own note\n";
    }

    /// The edit is in its file or in a copy, every copy is named in `told`, and no other is left.
    void expect_edit_kept(const std::string& path, const std::string& told) const {
        auto files = files_in(folder_);
        EXPECT_TRUE(files[path] == edit_of(path) || files[path + ".old"] == edit_of(path)) << told;
        for (const auto& [name, bytes] : files_in(folder_)) {
            EXPECT_THAT(name, ::testing::Not(HasSubstr(".phasewright-")));
            if (name.ends_with(".old")) {
                EXPECT_THAT(told, HasSubstr(std::filesystem::path(name).filename()));
            }
        }
    }

    std::string told_on_opening() const {
        const auto document = open(folder_.path());
        return describe(document ? with_messages({}, document->warnings) : document.error());
    }

    /// One that the save replaces, one that it removes and one that it makes.
    const std::vector<std::string> paths_{"fases/fase2.txt", "fases/fase2.phase.toml",
                                          "fases/fase3.txt"};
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

TEST_F(SafeSaving, KeepsAnOutsideEditMadeAtAnyStepOfASave) {
    for (const std::string& path : paths_) {
        for (int run = 0; run < 2 * steps_; ++run) {
            SCOPED_TRACE(path + " " + std::to_string(run));
            go_back_to_old();
            Document document = document_;
            Status saved;
            ASSERT_TRUE(edit_during([&] { saved = save(document); }, run / 2, path, run % 2 == 0));
            expect_edit_kept(path, saved ? "" : saved.error().message);
            if (saved) {
                EXPECT_EQ(changed_on_disk(document.root, document.disk), std::vector{path});
            }
        }
    }
}

TEST_F(SafeSaving, ChangesNothingAfterAnOutsideEditWhileItWaitsForTheDisk) {
    go_back_to_old();
    Status saved;
    edit_during([&] { saved = save(document_); }, 3, paths_[0], false);
    ASSERT_FALSE(saved);
    EXPECT_EQ(saved.error().place.file, folder_ / paths_[0]);
    old_[paths_[0]] = edit_of(paths_[0]);
    EXPECT_EQ(files_in(folder_), old_);
}

TEST_F(SafeSaving, KeepsAnOutsideEditMadeAfterACrashOrAtAnyStepOfFinishingIt) {
    int copies_of_the_save = 0;
    for (const std::string& path : paths_) {
        for (int crash = 0; crash_at(crash); ++crash) {
            SCOPED_TRACE(path + " " + std::to_string(crash));
            edit_outside(path, crash % 2 == 0);
            std::string told = told_on_opening();
            expect_edit_kept(path, told);
            copies_of_the_save += files_in(folder_)[paths_[0] + ".old"] == new_[paths_[0]] ? 1 : 0;
            const auto finish = [&] { told = told_on_opening(); };
            for (int step = 0; crash_at(crash) && edit_during(finish, step, path, step % 2 == 0);
                 ++step) {
                expect_edit_kept(path, told);
            }
        }
    }
    EXPECT_GT(copies_of_the_save, 0);
}

TEST_F(SafeSaving, FinishesAJournalOfTheFirstReleaseAndKeepsWhatItReplaces) {
    go_back_to_old();
    folder_.write(".phasewright-journal", std::string("fases/fase2.txt") + '\0');
    folder_.write("fases/.phasewright-new-" + std::to_string(fingerprint_of("fase2.txt")),
                  new_[paths_[0]]);
    edit_outside(paths_[0], false);
    expect_edit_kept(paths_[0], told_on_opening());
    EXPECT_EQ(folder_.read(paths_[0]), new_[paths_[0]]);
}

/// Two levels, of which the second is a link to the first.
class LinkedFiles : public ::testing::Test {
protected:
    Document open_linked(bool symbolic) const {
        const auto file = folder_.write("a.txt", "####\n#..#\n####\n");
        symbolic ? create_symlink(file, folder_ / "b.txt")
                 : create_hard_link(file, folder_ / "b.txt");
        return opened(folder_.path());
    }

    testing::TempDir folder_;
};

TEST_F(LinkedFiles, AreNotSavedWithTwoDifferentEdits) {
    Document document = open_linked(true);
    const auto before = files_in(folder_);
    paint(document, 0, {1, 1}, "#");
    paint(document, 1, {2, 1}, "#");
    const Status saved = save(document);
    ASSERT_FALSE(saved);
    EXPECT_THAT(describe(saved.error()), HasSubstr("makes this and a.txt one"));
    EXPECT_EQ(files_in(folder_), before);

    paint(document, 0, {2, 1}, "#");
    paint(document, 1, {1, 1}, "#");
    must(save(document));
    EXPECT_EQ(folder_.read("a.txt"), "####\n####\n####\n");
    EXPECT_TRUE(is_symlink(folder_ / "b.txt"));
}

TEST_F(LinkedFiles, AreNotDeletedWhileAPhaseUsesThem) {
    Document document = open_linked(true);
    document.project.phases.erase(document.project.phases.begin());
    document.disk.discarded.insert("a.txt");
    must(save(document));
    EXPECT_EQ(folder_.read("b.txt"), "####\n#..#\n####\n");
    EXPECT_THAT(document.warnings.back().message, HasSubstr("not deleted"));
}

TEST_F(LinkedFiles, AreNotPartedWithoutAWarning) {
    Document document = open_linked(false);
    paint(document, 0, {1, 1}, "#");
    must(save(document));
    EXPECT_EQ(folder_.read("a.txt") + folder_.read("b.txt"),
              "####\n##.#\n####\n####\n#..#\n####\n");
    EXPECT_THAT(describe(document.warnings.back()),
                HasSubstr("a.txt: warning: the file had other"));
}

} // namespace
} // namespace phasewright::storage
