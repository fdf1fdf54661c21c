#include "formats/image.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <array>
#include <csignal>
#include <gtest/gtest.h>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace phasewright::cli {
namespace {

using testing::run_phasec;

class ExportCommand : public ::testing::Test {
protected:
    ExportCommand() {
        folder.write("phasewright.toml", R"(format = 1
phases = ["fases/one.txt"]
[export]
targets = ["text", "c"]
folder = "out"
[[tile]]
glyph = "#"
image = "wall.png"
)");
        folder.write("fases/one.txt", "####\n#..#\n####\n");
        write_wall({9, 9, 9});
    }

    void write_wall(Colour colour) const {
        folder.write("wall.png", formats::encode_png(formats::Image::filled(2, 2, colour)));
    }

    testing::TempDir folder;
};

TEST_F(ExportCommand, BareItRepeatsWhatTheProjectSaved) {
    EXPECT_EQ(run_phasec({"export"}, folder.path()).exit_code, 0);
    EXPECT_EQ(folder.read("out/one.txt"), "####\n#..#\n####\n");
    EXPECT_TRUE(std::filesystem::exists(folder / "out/levels.h"));
}

TEST_F(ExportCommand, EachMistakeIsNamedWithItsExitCode) {
    struct Case {
        testing::Words words;
        int exit_code;
        std::string message;
    };
    for (const Case& one :
         std::vector<Case>{{{"export", "--target", "cobol"}, 2, "choose from text, c"},
                           {{"export", "--code-page", "cp0"}, 2, "not a code page"},
                           {{"export", "-o", "fases"}, 1, "one of the project's sources"},
                           {{"export", "-o", "wall.png"}, 1, "wall.png"},
                           {{"render", ".", "-o", "wall.png"}, 1, "one of the project's sources"},
                           {{"render", ".", "--phase", "two", "-o", "a.png"}, 1, "one"},
                           {{"render", ".", "--scale", "0", "-o", "a.png"}, 2, "above 0"}}) {
        const testing::Finished ran = run_phasec(one.words, folder.path());
        EXPECT_EQ(ran.exit_code, one.exit_code) << one.message;
        EXPECT_NE(ran.err.find(one.message), std::string::npos) << ran.err;
    }
}

TEST_F(ExportCommand, APicturePastTheLimitIsAnErrorAndABrokenOneAWarning) {
    const formats::Image dot = formats::Image::filled(1, 1);
    // Each header is made to claim 60,000 by 60,000 pixels.
    const std::string png = formats::encode_png(dot).replace(16, 8, "\0\0\xEA\x60\0\0\xEA\x60", 8);
    const std::string bmp = formats::encode_bmp(dot).replace(18, 8, "\x60\xEA\0\0\x60\xEA\0\0", 8);
    for (const auto& [bytes, exit_code, message] :
         {std::tuple{png, 1, "error: the picture is 60000x60000"},
          {bmp, 1, "error: the picture is 60000x60000"},
          {"no picture", 0, "warning: cannot read the picture"}}) {
        folder.write("wall.png", bytes);
        for (const char* command : {"export", "render"}) {
            const testing::Finished ran = run_phasec({command, ".", "-o", command}, folder.path());
            EXPECT_EQ(ran.exit_code, exit_code);
            EXPECT_NE(ran.err.find(message), std::string::npos) << ran.err;
        }
    }
}

#ifndef _WIN32
/// `phasec export --watch`, whose messages the test waits on.
class WatchingExport {
public:
    explicit WatchingExport(const testing::TempDir& folder) {
        std::array<int, 2> ends{};
        EXPECT_EQ(pipe(ends.data()), 0);
        child_ = fork();
        if (child_ == 0) {
            dup2(ends[1], STDOUT_FILENO);
            dup2(ends[1], STDERR_FILENO);
            testing::become({testing::bin_dir() / "phasec", "export", folder.path(), "--watch"});
        }
        close(ends[1]);
        messages_ = ends[0];
    }
    WatchingExport(const WatchingExport&) = delete;
    WatchingExport& operator=(const WatchingExport&) = delete;

    ~WatchingExport() {
        kill(child_, SIGINT);
        int status = -1;
        waitpid(child_, &status, 0);
        EXPECT_EQ(status, 0);
        close(messages_);
    }

    bool says(std::string_view words) const {
        std::string heard;
        for (char byte = 0; !heard.ends_with(words) && read(messages_, &byte, 1) == 1;) {
            heard += byte;
        }
        return heard.ends_with(words);
    }

private:
    pid_t child_ = 0;
    int messages_ = -1;
};

TEST_F(ExportCommand, WatchFollowsLevelsAndPicturesAndOutlivesAFault) {
    const WatchingExport watch(folder);
    ASSERT_TRUE(watch.says("wrote"));
    folder.write("fases/one.txt", "####\n#.##\n####\n");
    ASSERT_TRUE(watch.says("wrote"));
    EXPECT_EQ(folder.read("out/one.txt"), "####\n#.##\n####\n");

    folder.write("fases/one.phase.toml", "[[route\n");
    ASSERT_TRUE(watch.says("one.phase.toml:1:"));
    EXPECT_EQ(folder.read("out/one.txt"), "####\n#.##\n####\n");

    const std::string atlas = folder.read("out/atlas.png");
    write_wall({200, 0, 0});
    std::filesystem::remove(folder / "fases/one.phase.toml");
    ASSERT_TRUE(watch.says("wrote"));
    EXPECT_NE(folder.read("out/atlas.png"), atlas);
}
#endif

TEST_F(ExportCommand, RenderDrawsEachCellAtTheTileSize) {
    ASSERT_EQ(run_phasec({"render", ".", "--phase", "one", "-o", "a.png"}, folder.path()).exit_code,
              0);
    const formats::Image image = formats::read_image(folder / "a.png").value();
    EXPECT_EQ(image.bounds(), (formats::PixelRect{0, 0, 4 * 32, 3 * 32}));
    EXPECT_EQ(image.at(31, 40), (Colour{9, 9, 9}));
    EXPECT_NE(image.at(32, 40), (Colour{9, 9, 9}));
}

TEST_F(ExportCommand, AnotherGamesFolderExportsByteForByte) {
    const auto corpus = testing::corpus_dir();
    if (!corpus) {
        GTEST_SKIP() << "PHASEWRIGHT_CORPUS is not set";
    }
    ASSERT_EQ(run_phasec({"export", *corpus / "fases", "-o", folder / "theirs"}).exit_code, 0);
    for (const char* name : {"fase1.txt", "fase2.txt", "fase3.txt"}) {
        EXPECT_EQ(folder.read(folder / "theirs" / name), folder.read(*corpus / "fases" / name));
    }
}

} // namespace
} // namespace phasewright::cli
