#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace phasewright::testing {
namespace {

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

TEST(Output, PastAFileSizeLimitIsAFailureThatLeavesNothing) {
    const TempDir folder;
    EXPECT_EQ(run_script("ulimit -f 1; $0 new game --template maze", folder).exit_code, 1);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        EXPECT_TRUE(entry.is_directory()) << entry;
    }
}

} // namespace
} // namespace phasewright::testing
