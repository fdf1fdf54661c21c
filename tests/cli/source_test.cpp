#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gtest/gtest.h>

namespace phasewright::cli {
namespace {

std::string repeated_text(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

TEST(PhasecNew, MakesAProjectThatInfoDescribesAndNeverReplacesOne) {
    const testing::TempDir folder;
    EXPECT_EQ(testing::run_phasec({"new", "mi juego"}, folder.path()).exit_code, 0);
    const testing::Finished info =
        testing::run_phasec({"info", "mi juego", "--json"}, folder.path());
    EXPECT_PRED_FORMAT2(::testing::IsSubstring,
                        "\"name\": \"fase1\",\n      \"width\": 20,\n      \"height\": 15",
                        info.out);
    EXPECT_EQ(info.err, "");
    EXPECT_EQ(testing::run_phasec({"new", "mi juego"}, folder.path()).exit_code, 1);
    EXPECT_EQ(testing::run_phasec({"new", "b", "--template", "none"}, folder.path()).exit_code, 2);
    EXPECT_EQ(testing::run_phasec({"info", "b"}, folder.path()).exit_code, 1);
}

TEST(Limits, InputPastOneIsRefusedWithinAGigabyte) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "the sanitizer alone reserves more than that";
#endif
    const std::string route = "[[route]]\nname = 'r'\nnodes = [{ at = [0, 0] }, { at = [X, 0] }]\n";
    const auto flight = [&](const std::string& x, const std::string& count) {
        return std::string(route).replace(route.find('X'), 1, x) +
               "[[wave]]\nname = 'w'\nroute = 'r'\ncount = " + count + "\n";
    };
    const std::string huge_grid = "[grid]\nsize = [8192, 8192]\n";
    const std::vector<std::array<std::string, 3>> inputs{
        {"a.txt", repeated_text(std::string(1'000'000, '#'), 50), "limit"},
        {"a.txt", "900000 900000\n###\n#.#\n###\n", "limit"},
        {"a.txt", repeated_text("#\n", 2'100'000), "limit"},
        {"a.phase.toml", "[grid]\nsize = [900000, 900000]\n", "limit"},
        {"a.phase.toml", huge_grid + repeated_text("[[layer]]\nfile = 'a.txt'\n", 50), "limit"},
        {"a.phase.toml", flight("64", "1_000_000_000"), "sprites"},
        {"a.phase.toml", flight("1e12", "1"), "node"},
        {"a.phase.toml", "a = " + std::string(100'000, '['), "nest"},
        {"a.phase.toml", repeated_text("a.", 100'000) + "a = 1", "nest"},
        {"phasewright.toml", "format = 1\nphases = [" + repeated_text("'a.txt',", 10'001) + "]",
         "limit"},
    };
    for (const auto& [name, text, cause] : inputs) {
        const testing::TempDir folder;
        folder.write("phasewright.toml", "format = 1\nphases = ['a.txt']\n");
        folder.write("a.txt", "###\n#.#\n###\n");
        folder.write(name, text);
        testing::Words words{testing::phasec_program(), "export", ".", "-o", "out"};
        if (!system::on_windows) {
            words.insert(words.begin(), {"prlimit", "--as=1000000000"});
        }
        const testing::Finished run = testing::run(words, folder.path());
        EXPECT_EQ(run.exit_code, 1) << text.substr(0, 99);
        EXPECT_PRED_FORMAT2(::testing::IsSubstring, cause, run.err);
        EXPECT_FALSE(exists(folder / "out"));
    }
}

} // namespace
} // namespace phasewright::cli
