// The `html` target, with a made-up player. tests/web opens real pages in a browser.
#include "editor/pipeline/look/look_file.h"
#include "editor/pipeline/targets/html_target.h"
#include "editor/storage/open.h"
#include "tests/support/files.h"
#include "tests/support/text_project.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace phasewright::pipeline {
namespace {

class HtmlTarget : public ::testing::Test {
protected:
    Result<Output> write() {
        ExportJob job(project, pictures);
        return write_web_page(job, folder / "player.html");
    }

    testing::TempDir folder;
    PictureStore pictures{folder.path()};
    model::Project project = testing::project_of({"@.E"});
};

TEST_F(HtmlTarget, NamesTheCommandThatBuildsAMissingOrDamagedPlayer) {
    EXPECT_THAT(describe(write().error()),
                ::testing::HasSubstr("player.html: error: the web player is not built yet; run "
                                     "scripts/web"));
    folder.write("player.html", "<title><!--title--></title><!--game--><scr");
    EXPECT_THAT(write().error().message, ::testing::HasSubstr("damaged"));
}

TEST_F(HtmlTarget, WritesOneFileAndWarnsOfAMissingBackground) {
    folder.write("player.html", "<title><!--title--></title><!--game--></html>\n");
    project.settings.edit().name = "<b> & c";
    project.edit_phase(0).background = "sky.png";
    const Output output = write().value();
    ASSERT_EQ(output.files.size(), 1U);
    EXPECT_EQ(output.files[0].path, "index.html");
    EXPECT_THAT(output.files[0].bytes, ::testing::StartsWith("<title>&lt;b> &amp; c</title><img"));
    EXPECT_EQ(output.files, write()->files);
    ASSERT_EQ(output.warnings.size(), 1U);
    EXPECT_THAT(describe(output.warnings[0]), ::testing::HasSubstr("sky.png"));
}

TEST(LookFile, GivesEveryCellOfEverySampleTheSameSprites) {
    for (const char* name : {"maze", "dungeon", "snake", "shooter", "console", "amstrad",
                             "warehouse", "platformer", "scroller", "adventure"}) {
        const storage::Document sample =
            storage::open(testing::source_dir() / "samples" / name).value();
        PictureStore pictures(sample.root);
        ExportJob job(sample.project, pictures);
        std::vector<int> backgrounds;
        for (const auto& phase : sample.project.phases) {
            backgrounds.push_back(phase->background.empty() ? 0 : 1);
        }
        const LookFile read =
            read_look_file(write_look_file(sample.project, job.look(), backgrounds), *job.game())
                .value();
        const auto sprites_of = [](const model::Project& project, const Look& look) {
            constexpr int frame = 77;
            std::vector<SpriteId> sprites;
            for (const auto& phase : project.phases) {
                std::vector<CellSprites> cells(phase->size().area());
                for (int layer = 0; layer < std::ssize(phase->layers); ++layer) {
                    look.show(*phase, layer, phase->grid().bounds(), cells);
                    for (const CellSprites cell : cells) {
                        sprites.push_back(look.at_frame(cell.ground, frame));
                        sprites.push_back(look.at_frame(cell.top, frame));
                    }
                }
                for (const model::Wave& wave : phase->waves) {
                    sprites.push_back(look.at_frame(look.sprite_of(wave), frame));
                }
            }
            return sprites;
        };
        EXPECT_EQ(sprites_of(read.project, read.look), sprites_of(sample.project, job.look()))
            << name;
    }
}

} // namespace
} // namespace phasewright::pipeline
