#include "editor/pipeline/export/export.h"
#include "editor/pipeline/export/identifiers.h"
#include "editor/pipeline/look/pixels.h"
#include "formats/core/export_files.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/text_project.h"

#include <gtest/gtest.h>

namespace phasewright::pipeline {
namespace {

namespace fs = std::filesystem;

class Export : public ::testing::Test {
protected:
    Result<ExportReport> run(const Progress& progress = {}) {
        PictureStore pictures(folder.path());
        return export_to(folder / "out", document, pictures, progress);
    }

    /// Every file under the test's folder, with its bytes.
    std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> files;
        for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
            if (entry.is_regular_file()) {
                files[path_text(entry.path().lexically_relative(folder.path()))] =
                    folder.read(entry.path());
            }
        }
        return files;
    }

    model::Tile& wall() { return project.legend.edit().tiles[testing::tile_of(project, "#")]; }
    void paint_wall() { project.edit_phase(0).grid().set({1, 0}, testing::tile_of(project, "#")); }

    testing::TempDir folder;
    storage::Document document{.project = testing::project_of({"@.E", "#-#"}),
                               .root = folder.path()};
    model::Project& project = document.project;
};

TEST_F(Export, RewritesOnlyTheFilesThatChanged) {
    EXPECT_EQ(run().value().written, 3);
    EXPECT_EQ(run().value().written, 0);
    paint_wall();
    EXPECT_EQ(run().value().written, 1);
    EXPECT_EQ(folder.read("out/fase1.txt"), "@#E\n#-#\n");
}

TEST_F(Export, AReaderOfTheOldFileKeepsAllOfIt) {
    run().value();
    fs::create_hard_link(folder / "out/fase1.txt", folder / "held");
    paint_wall();
    run().value();
    EXPECT_EQ(folder.read("held"), "@.E\n#-#\n");
}

TEST_F(Export, AFaultLeavesTheLastGoodExport) {
    run().value();
    const auto before = contents();
    paint_wall();
    project.edit_phase(0).waves = {{"lost", "no such route"}};
    EXPECT_FALSE(run());
    EXPECT_EQ(contents(), before);
}

TEST_F(Export, AFolderInAFilesPlaceLeavesTheLastGoodExport) {
    run().value();
    fs::remove(folder / "out/game.json");
    fs::create_directory(folder / "out/game.json");
    const auto before = contents();
    paint_wall();
    EXPECT_FALSE(run());
    EXPECT_EQ(contents(), before);
}

TEST_F(Export, CancellingAtAnyStepChangesNothing) {
    run().value();
    const auto before = contents();
    paint_wall();
    project.settings.edit().exports.targets = {"text", "c"};
    int allowed = 0;
    for (int left = 0; !run([&](double) { return left-- > 0; }); left = ++allowed) {
        EXPECT_EQ(contents(), before) << allowed;
    }
    EXPECT_GT(allowed, 4);
}

TEST_F(Export, NeverOverwritesASourceEvenThroughALink) {
    if (system::on_windows) {
        GTEST_SKIP() << "the standard library makes no symbolic links there";
    }
    folder.write("fases/fase1.txt", "title\n@.E\n#-#\n");
    project.edit_phase(0).layers[0].file.path = "fases/fase1.txt";
    fs::create_directory_symlink("fases", folder / "out");
    const auto before = contents();
    EXPECT_NE(run().error().message.find("one of the project's sources"), std::string::npos);
    EXPECT_EQ(contents(), before);
}

TEST_F(Export, NoNameLeadsOutOfTheFolder) {
    project.edit_phase(0).name = "../up";
    project.edit_phase(0).layers.push_back(
        {.name = "/../../layer", .grid = project.phase(0).grid()});
    wall().name = "../../wall";
    project.settings.edit().exports.targets = {"text", "bmp"};
    run().value();
    for (const auto& [path, bytes] : contents()) {
        EXPECT_TRUE(path.starts_with("out/")) << path;
    }
}

TEST_F(Export, AMissingPictureIsAWarningAndAPlaceholder) {
    wall().picture.image = "gone.bmp";
    const ExportReport report = run().value();
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_NE(describe(report.warnings[0]).find("gone.bmp"), std::string::npos);
    const auto game = formats::read_export_folder(folder / "out").value();
    const formats::AtlasRect rect = game.legend[testing::tile_of(project, "#")].look.value().rect;
    EXPECT_EQ(cropped(formats::read_image(folder / "out/atlas.png").value(),
                      {rect.x, rect.y, rect.width, rect.height}),
              *placeholder_image());
}

TEST_F(Export, BmpTilesAre24BitsWithMagentaForTransparent) {
    const formats::Image picture{3, 1, {{1, 2, 3}, formats::clear, {250, 128, 7}}};
    folder.write("wall.png", formats::encode_png(picture));
    wall().picture.image = "wall.png";
    project.settings.edit().tile_size = {3, 1};
    project.settings.edit().exports.targets = {"bmp"};
    EXPECT_EQ(run().value().written, std::ssize(project.legend->tiles));
    constexpr std::size_t bits_per_pixel_at = 28;
    EXPECT_EQ(folder.read("out/tiles/wall.bmp")[bits_per_pixel_at], 24);
    EXPECT_EQ(testing::run({"convert", folder / "out/tiles/wall.bmp", "-depth", "8", "rgb:-"}).out,
              std::string("\1\2\3\xFF\0\xFF\xFA\x80\7", 9));
}

TEST(Identifiers, AreValidAndDistinct) {
    Identifiers names;
    for (const auto& [name, identifier] : {std::pair{"Poção Mágica", "pocao_magica"},
                                           {"Стена", "stena"},
                                           {"stena!", "stena_2"},
                                           {"stena 2", "stena_2_2"},
                                           {"2nd", "tile_2nd"},
                                           {"*/", "tile"}}) {
        EXPECT_EQ(names.add(name, "tile"), identifier);
    }
}

} // namespace
} // namespace phasewright::pipeline
