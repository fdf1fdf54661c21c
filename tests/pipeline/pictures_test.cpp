#include "editor/pipeline/look/auto_tiling.h"
#include "editor/pipeline/look/overview.h"
#include "editor/pipeline/render.h"
#include "editor/storage/open.h"
#include "formats/core/random.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/text_project.h"

#include <gtest/gtest.h>
#include <set>

namespace phasewright::pipeline {
namespace {

using formats::Image;

void expect_read_as_image_magick_does(const std::filesystem::path& file) {
    const auto image = formats::read_image(file);
    ASSERT_TRUE(image) << describe(image.error());
    const std::string pixels(reinterpret_cast<const char*>(image->pixels.data()),
                             image->pixels.size() * sizeof(Colour));
    EXPECT_TRUE(pixels == testing::run({"convert", file, "-depth", "8", "rgba:-"}).out) << file;
}

TEST(Decoding, EachFormOfBmpAndPngGivesImageMagicksPixelsAndIsRefusedWhenCutShort) {
    const testing::TempDir folder;
    for (const auto& [name, colours, compression] : {std::tuple{"BMP3:1-bit.bmp", "2", "None"},
                                                     {"BMP3:4-bit.bmp", "16", "None"},
                                                     {"BMP3:8-bit.bmp", "200", "None"},
                                                     {"BMP3:runs.bmp", "200", "RLE"},
                                                     {"BMP2:os2.bmp", "200", "None"},
                                                     {"BMP:24-bit.bmp", "9999", "None"},
                                                     {"PNG8:palette.png", "200", "Zip"}}) {
        testing::run({"convert", "rose:", "-colors", colours, "-compress", compression, name},
                     folder.path());
    }
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        expect_read_as_image_magick_does(entry.path());
        const std::string bytes = folder.read(entry.path());
        EXPECT_FALSE(formats::decode_image(bytes.substr(0, bytes.size() * 3 / 4))) << entry.path();
        ++files;
    }
    EXPECT_EQ(files, 7);
}

TEST(Decoding, SoDoRunsOfFourBitPixels) {
    const testing::TempDir folder;
    testing::run({"convert", "rose:", "-resize", "7x2!", "-colors", "16", "BMP3:plain.bmp"},
                 folder.path());
    std::string bytes = folder.read("plain.bmp");
    constexpr std::size_t compression_at = 30;
    constexpr std::size_t two_plain_rows = 8;
    bytes[compression_at] = 2;
    // A run of 7; then a literal stretch of 5, padded, and a run of 2.
    using namespace std::string_literals;
    bytes.replace(bytes.size() - two_plain_rows, two_plain_rows,
                  "\x07\x12\0\0"s + "\0\x05\x34\x56\x70\0\x02\x89\0\0"s + "\0\x01"s);
    constexpr std::size_t file_size_at = 2;
    constexpr std::size_t pixel_bytes_at = 34;
    bytes[file_size_at] = static_cast<char>(bytes.size());
    bytes[pixel_bytes_at] = 16;
    expect_read_as_image_magick_does(folder.write("runs.bmp", bytes));
}

TEST(Decoding, SoDoOtherGamesPictures) {
    const auto corpus = testing::corpus_dir();
    if (!corpus) {
        GTEST_SKIP() << "PHASEWRIGHT_CORPUS is not set";
    }
    for (const auto& entry : std::filesystem::directory_iterator(*corpus / "images")) {
        expect_read_as_image_magick_does(entry.path());
    }
}

/// Each pixel's red and green are its x and y.
Image coordinates_image(int width, int height) {
    Image image = Image::filled(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.at(x, y) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0};
        }
    }
    return image;
}

/// A project of one-pixel cells over a sheet of one-pixel cells: a rendered pixel names its piece.
class Pictures : public ::testing::Test {
protected:
    void use(const testing::Rows& rows) {
        folder.write("sheet.png", formats::encode_png(coordinates_image(16, 16)));
        project = testing::project_of(rows);
        project.settings.edit().tile_size = {1, 1};
        project.legend.edit().sheets = {{"sheet", "sheet.png", {1, 1}}};
        tile("#").picture = {.sheet = "sheet"};
        tile(".").picture = {.sheet = "sheet", .cell = {15, 15}};
    }
    model::Tile& tile(std::string_view glyph) {
        return project.legend.edit().tiles[testing::tile_of(project, glyph)];
    }
    Image drawn(const RenderOptions& options = {}, LookStyle style = LookStyle::pictures) {
        return render(project, project.phase(0), Look(project, store, style), store, options)
            .value();
    }

    testing::TempDir folder;
    PictureStore store{folder.path()};
    model::Project project;
};

TEST_F(Pictures, ASheetsCellFollowsMarginAndSpacingAndStaysWhenTheSheetGrows) {
    use({"#"});
    project.settings.edit().tile_size = {2, 2};
    project.legend.edit().sheets[0] = {"sheet", "sheet.png", {2, 2}, 1, 3, Colour{6, 11, 0}};
    tile("#").picture.cell = {1, 2};
    const Image before = drawn();
    EXPECT_EQ(before.at(0, 0).a, 0);
    EXPECT_EQ(before.at(1, 1), (Colour{7, 12, 0}));
    folder.write("sheet.png", formats::encode_png(coordinates_image(40, 30)));
    ASSERT_TRUE(store.reload("sheet.png"));
    EXPECT_EQ(drawn(), before);
}

TEST_F(Pictures, AHalfWrittenFileLeavesTheLastGoodVersion) {
    use({"#."});
    const Image before = drawn();
    folder.write("sheet.png", folder.read("sheet.png").substr(0, 50));
    EXPECT_FALSE(store.reload("sheet.png"));
    EXPECT_EQ(drawn(), before);
}

TEST_F(Pictures, SixteenPiecesAreNumberedByTheEdgesThatJoin) {
    use({".....", ".###.", "..#-.", "#...."});
    tile("#").auto_tiling = model::AutoTiling::edges;
    tile("#").joins = {"-"};
    const Image image = drawn();
    const auto piece = [&](int x, int y) { return image.at(x, y).r + 4 * image.at(x, y).g; };
    EXPECT_EQ(piece(1, 1), 2);
    EXPECT_EQ(piece(2, 1), 2 + 4 + 8);
    EXPECT_EQ(piece(2, 2), 1 + 2);
    EXPECT_EQ(piece(0, 3), 4 + 8) << "the outside of the grid joins";
}

TEST(Thumbnail, OfAHugeAreaOfAnAutomaticTileHasTheColourOfItsMiddle) {
    storage::Document dungeon = storage::open(testing::source_dir() / "samples/dungeon").value();
    model::Phase& phase = dungeon.project.edit_phase(0);
    phase = {.layers = {{.grid = model::Grid({600, 600}, testing::tile_of(dungeon.project, "~"))}}};
    PictureStore pictures(dungeon.root);
    const Look look(dungeon.project, pictures);
    std::array<CellSprites, 1> drawn;
    look.fill(phase, 0, {{300, 300}, {1, 1}}, drawn);
    EXPECT_EQ(thumbnail(dungeon.project, phase, look, 20, 20).at(10, 10),
              look.sprites()[drawn[0].ground].average);
}

TEST(AutoTiling, ACornerCountsOnlyBetweenTwoEdgesWhichLeaves47Pieces) {
    std::map<int, std::set<int>> pieces_by_shape;
    for (int mask = 0; mask < 256; ++mask) {
        int shape = mask;
        for (int corner = 1; corner < 8; corner += 2) {
            if ((mask >> (corner - 1) & 1) == 0 || (mask >> (corner + 1) % 8 & 1) == 0) {
                shape &= ~(1 << corner);
            }
        }
        pieces_by_shape[shape].insert(piece_for(model::AutoTiling::blob, mask));
    }
    int next = 0;
    for (const auto& [shape, pieces] : pieces_by_shape) {
        EXPECT_EQ(pieces, std::set{next++});
    }
    EXPECT_EQ(next, 47);
}

TEST_F(Pictures, VariantsFollowTheirWeightsAndStayPutWhenOtherCellsChange) {
    use(testing::Rows(64, std::string(64, '#')));
    tile("#").weight = 3;
    tile("#").variants = {{{.sheet = "sheet", .cell = {1, 0}}, 1}};
    Image before = drawn();
    EXPECT_NEAR(std::ranges::count(before.pixels, 1, &Colour::r), 1024, 100);
    project.edit_phase(0).grid().set({5, 5}, testing::tile_of(project, "."));
    before.at(5, 5) = {15, 15, 0};
    EXPECT_EQ(drawn(), before);
}

TEST_F(Pictures, AnyPartOfAGridShowsWhatItDoesInTheWhole) {
    use(testing::Rows(100, std::string(100, '.')));
    tile("#").auto_tiling = model::AutoTiling::blob;
    Random random{7};
    const auto any_cell = [&] { return Cell{random.below(90), random.below(90)}; };
    for (int i = 0; i < 6000; ++i) {
        project.edit_phase(0).grid().set(any_cell(), testing::tile_of(project, "#"));
    }
    const Look look(project, store);
    const CellRect all = project.phase(0).grid().bounds();
    std::vector<CellSprites> whole(all.size.area());
    look.fill(project.phase(0), 0, all, whole);
    for (int i = 0; i < 100; ++i) {
        const CellRect area{any_cell(), {3, 2}};
        std::vector<CellSprites> part(area.size.area());
        look.fill(project.phase(0), 0, area, part);
        for (std::size_t k = 0; k < part.size(); ++k) {
            ASSERT_EQ(part[k], whole[all.size.index_of(area.at + area.size.cell_at(k))]);
        }
    }
}

TEST_F(Pictures, ThingsAndRoutesAreDrawnOnlyIfAsked) {
    use({"*.."});
    tile("*").picture = {.sheet = "sheet", .cell = {3, 0}};
    project.edit_phase(0).routes.edit() = {
        {.name = "route", .nodes = {{{1.2, 0.5}}, {{2.8, 0.5}}}}};
    const Image bare = drawn({.things = false, .scale = 32});
    EXPECT_EQ(bare, Image::filled(96, 32, {15, 15, 0}));
    EXPECT_EQ(drawn().at(0, 0), (Colour{3, 0, 0}));
    const Image routed = drawn({.things = false, .routes = true, .scale = 32});
    EXPECT_NE(routed.at(50, 16), bare.at(50, 16));
    EXPECT_EQ(routed.at(50, 2), bare.at(50, 2));
}

TEST_F(Pictures, TheGlyphViewUsesEachTilesInkAndPaper) {
    use({"#"});
    tile("#").colour = {255, 255, 0};
    tile("#").background = {0, 0, 200};
    const Image image = drawn({.scale = 64}, LookStyle::glyphs);
    EXPECT_EQ(image.at(0, 0), (Colour{0, 0, 200}));
    EXPECT_GT(std::ranges::count(image.pixels, Colour{255, 255, 0}), 100);
}

TEST_F(Pictures, APictureTooLargeIsRefusedWithAScaleThatFits) {
    use({"##", "##"});
    EXPECT_NE(rendered_size(project, project.phase(0), 1e5).error().message.find("scale of 4096"),
              std::string::npos);
    EXPECT_TRUE(rendered_size(project, project.phase(0), 4096));
}

TEST_F(Pictures, ABackgroundShowsThroughFloorWithNoPictureAndAroundThings) {
    use({"#.*"});
    constexpr Colour sky{10, 20, 250};
    folder.write("sky.png", formats::encode_png(Image::filled(1, 1, sky)));
    project.edit_phase(0).background = "sky.png";
    EXPECT_EQ(drawn().at(1, 0), (Colour{15, 15, 0}));
    tile(".").picture = {};
    const Image image = drawn({.scale = 32});
    EXPECT_EQ(image.at(0, 0), (Colour{0, 0, 0}));
    EXPECT_EQ(image.at(48, 20), sky);
    EXPECT_EQ(image.at(64, 0), sky);
    EXPECT_NE(image.at(80, 16), sky);
    EXPECT_NE(drawn({}, LookStyle::glyphs).at(1, 0), sky);

    project.edit_phase(0).grid() = model::Grid({200, 200}, project.legend->empty);
    EXPECT_EQ(preview(project, project.phase(0), Look(project, store), store, {}, {8, 8}),
              Image::filled(8, 8, sky));
}

TEST_F(Pictures, WhatWouldStandOnBlackStandsOnTheFloorAroundIt) {
    use({"--------....", //
         "-@-***^-..*.", //
         "---***--....", //
         "---***--...."});
    constexpr Colour floor{5, 6, 0};
    tile(".").picture = {};
    tile("-").picture = {.sheet = "sheet", .cell = {5, 6}};
    Image spike = Image::filled(2, 2);
    spike.at(1, 1) = white;
    folder.write("spike.png", formats::encode_png(spike));
    tile("^").picture = {.image = "spike.png"};
    const auto corner = [&](int x, int y) { return drawn({.scale = 32}).at(32 * x, 32 * y); };
    EXPECT_EQ(corner(1, 1), floor);
    EXPECT_EQ(corner(4, 2), floor);
    EXPECT_EQ(corner(6, 1), floor);
    EXPECT_EQ(drawn({.things = false, .scale = 2}).at(13, 3), white);
    EXPECT_EQ(corner(10, 1), corner(11, 1));
    tile("@").under = "#";
    EXPECT_EQ(corner(1, 1), (Colour{0, 0, 0}));
}

TEST_F(Pictures, AThinLineIsUnbrokenWhereManyCellsShareAPixel) {
    use({"."});
    constexpr int side = 700;
    for (const auto& [line, ground] : {std::pair{"#", "."}, {".", "#"}}) {
        model::Grid grid({side, side}, testing::tile_of(project, ground));
        for (int x = 0; x < side; ++x) {
            grid.set({x, 3}, testing::tile_of(project, line));
        }
        project.edit_phase(0).grid() = grid;
        for (const int block : {2, 16, max_overview_block}) {
            const Image image =
                overview(Look(project, store), project.phase(0), 0, grid.bounds(), block);
            const Colour plain = image.pixels.back();
            EXPECT_NEAR(plain.r, *ground == '.' ? 15 : 0, 1);
            for (int x = 0; x < image.width; ++x) {
                ASSERT_GE(std::abs(image.at(x, 3 / block).r - plain.r), 4) << block << " " << x;
            }
        }
    }
}

} // namespace
} // namespace phasewright::pipeline
