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

TEST(Output, NeverReplacesALevel) {
    const TempDir folder;
    folder.write("a.txt", "####\n#@E#\n####\n");
    EXPECT_EQ(run_phasec({"solve", "a.txt", "-o", "a.txt"}, folder.path()).exit_code, 1);
    EXPECT_EQ(folder.read("a.txt"), "####\n#@E#\n####\n");
}

} // namespace
} // namespace phasewright::testing
