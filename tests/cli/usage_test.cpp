#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace phasewright::testing {
namespace {

TEST(Usage, AMisspeltCommandIsNamedBesideThoseThatThereAre) {
    const Finished finished = run_phasec({"exprot", "game"});
    EXPECT_EQ(finished.exit_code, 2);
    EXPECT_TRUE(finished.err.starts_with(
        "phasec: error: there is no command \"exprot\"; choose from new, info, export"))
        << finished.err;
}

TEST(Usage, TheHelpOfEveryCommandHasExamples) {
    for (const std::string command : {"new", "info", "export", "import", "check", "solve", "replay",
                                      "trace", "generate", "render", "paint", "sheet"}) {
        const Finished finished = run_phasec({command, "--help"});
        EXPECT_EQ(finished.exit_code, 0);
        EXPECT_NE(finished.out.find("Examples:\n  phasec " + command), std::string::npos)
            << command;
    }
}

/// In the script, $0 is phasec and $1 is a sample.
Finished run_script(const std::string& script, const TempDir& folder) {
    return run({"sh", "-c", script, bin_dir() / "phasec", source_dir() / "samples/maze"},
               folder.path());
}

TEST(Output, ThatCannotBeWrittenIsAFailure) {
    const TempDir folder;
    for (const std::string command : {"info $1 --json", "trace $1/../shooter --frames 900",
                                      "check $1", "solve $1", "export $1 -o out", "--help"}) {
        for (const std::string to : {" >/dev/full", " >&-"}) {
            const Finished finished = run_script(("$0 " + command).append(to), folder);
            EXPECT_EQ(finished.exit_code, 1) << command << to;
            EXPECT_THAT(finished.err, ::testing::HasSubstr("cannot write to standard output"));
        }
    }
}

TEST(Output, OfMessagesThatCannotBeWrittenChangesNothingElse) {
    const TempDir folder;
    folder.write("a.txt", "####\n#@E#\n####\n");
    for (const std::string to : {" 2>/dev/full", " 2>&-"}) {
        const Finished finished = run_script("$0 info a.txt" + to, folder);
        EXPECT_EQ(finished.exit_code, 0);
        EXPECT_EQ(finished.out, run_phasec({"info", "a.txt"}, folder.path()).out);
        EXPECT_EQ(run_script("$0 check missing" + to, folder).exit_code, 1);
        EXPECT_EQ(run_script("$0 exprot" + to, folder).exit_code, 2);
    }
}

TEST(Output, NeverReplacesALevel) {
    const TempDir folder;
    folder.write("a.txt", "####\n#@E#\n####\n");
    EXPECT_EQ(run_phasec({"solve", "a.txt", "-o", "a.txt"}, folder.path()).exit_code, 1);
    EXPECT_EQ(folder.read("a.txt"), "####\n#@E#\n####\n");
}

TEST(Output, PastAFileSizeLimitIsAFailureThatLeavesNothing) {
    const TempDir folder;
    EXPECT_EQ(run_script("ulimit -f 1; $0 new game --template maze", folder).exit_code, 1);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        EXPECT_TRUE(entry.is_directory()) << entry;
    }
}

} // namespace
} // namespace phasewright::testing
