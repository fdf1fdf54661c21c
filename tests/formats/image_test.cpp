// ImageMagick writes the pictures, and says what their pixels are.
#include "formats/core/random.h"
#include "formats/image_frames.h"
#include "formats/image_layout.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <iterator>
#include <sstream>

namespace phasewright::formats {
namespace {

using ::testing::HasSubstr;

std::string bytes_of_frames(const ImageFrames& frames) {
    std::string bytes;
    for (const ImageFrame& frame : frames) {
        bytes.append(reinterpret_cast<const char*>(frame.image.pixels.data()),
                     frame.image.pixels.size() * sizeof(Colour));
    }
    return bytes;
}

class PictureFiles : public ::testing::Test {
protected:
    std::string convert(std::vector<std::string> words) const {
        words.insert(words.begin(), "convert");
        const testing::Finished finished = testing::run(words, folder.path());
        EXPECT_EQ(finished.exit_code, 0) << finished.err;
        return finished.out;
    }
    void expect_image_magicks_frames(const std::string& name) const {
        const auto frames = decode_frames(folder.read(name));
        ASSERT_TRUE(frames) << describe(frames.error());
        EXPECT_TRUE(bytes_of_frames(*frames) ==
                    convert({name, "-coalesce", "-background", "black", "-alpha", "background",
                             "-depth", "8", "rgba:-"}))
            << name;
    }
    std::string gif_with(const std::string& disposal) const {
        std::istringstream words("-delay 5 -dispose none -size 10x20 xc:red -background none "
                                 "-extent 20x20 -delay 20 -dispose " +
                                 disposal +
                                 " ( rose: -resize 9x11! -repage 20x20+6+2 ) "
                                 "( -size 4x4 xc:blue -repage 20x20+1+12 ) -interlace gif gif:-");
        return convert({std::istream_iterator<std::string>(words), {}});
    }

    testing::TempDir folder;
};

TEST_F(PictureFiles, XpmAndTgaGiveImageMagicksPixels) {
    convert({"rose:", "-colors", "12", "-fuzz", "20%", "-transparent", "white", "one-letter.xpm"});
    convert({"rose:", "-colors", "200", "two-letters.xpm"});
    convert({"rose:", "-orient", "top-left", "-compress", "RLE", "runs.tga"});
    for (const char* name : {"one-letter.xpm", "two-letters.xpm", "runs.tga"}) {
        expect_image_magicks_frames(name);
    }
}

TEST_F(PictureFiles, AGifsFramesAreWholeAfterEachKindOfDisposal) {
    for (const char* disposal : {"none", "background", "previous"}) {
        folder.write("moving.gif", gif_with(disposal));
        expect_image_magicks_frames("moving.gif");
    }
    const ImageFrames frames = decode_frames(folder.read("moving.gif")).value();
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_EQ(frames[0].milliseconds, 50);
    EXPECT_EQ(frames[1].milliseconds, 200);
}

TEST_F(PictureFiles, AGifNeedsNoClosingByteButOneThatIsCutShortIsRefused) {
    const std::string whole = gif_with("none");
    EXPECT_EQ(decode_frames(whole.substr(0, whole.size() - 1)).value().size(), 3U);
    EXPECT_THAT(decode_frames(whole.substr(0, whole.size() - 4)).error().message,
                HasSubstr("cut short"));
}

const std::string edited_xpm =
    "\xEF\xBB\xBF/* by \"me\" */\r\nstatic char *a[] = {\r\n\"6 1 5 1 0 0\",\r\n"
    "\"  c NONE\", // \"\r\n\"/\tc Light Blue m white\",\r\n\"* s wall c #f80\",\r\n"
    "\"\\ g gray50\",\r\n\"c c #FFFF00008080\",\r\n\" /*\\c?\"};";

TEST(Xpm, IsReadAsPeopleEditIt) {
    EXPECT_EQ(decode_image(edited_xpm).value().pixels,
              (std::vector<Colour>{
                  clear, {173, 216, 230}, {255, 136, 0}, {127, 127, 127}, {255, 0, 128}, clear}));
}

TEST(Xpm, TheFormsWithNoQuotesAreReadToo) {
    for (const char* text : {"! XPM2\r\n2 1 2 1\r\n\" c None\r\nc c lime green\r\nc\"\r\n",
                             "!XPM42\n2 1 2 2 c\n.. #00000000\n.X #32CD32FF\n.X.."}) {
        EXPECT_EQ(decode_image(text).value().pixels, (std::vector<Colour>{{50, 205, 50}, clear}));
    }
}

TEST(Xpm, AFaultIsNamed) {
    const auto message = [](const std::string& body) {
        return describe(decode_image("/* XPM */{" + body, "a.xpm").error());
    };
    EXPECT_THAT(message(R"("2 2 1 1", ". c red", "..", ".")"),
                HasSubstr("a.xpm: error: cannot read the picture (row 2 of 2 is cut short)"));
    EXPECT_THAT(message(R"("1 1 1 1", ". c reddish", ".")"), HasSubstr("colour 1 of 1 is not one"));
    EXPECT_THAT(message(R"("99999 99999 1 1")"), HasSubstr("past the limit"));
    EXPECT_THAT(decode_image(R"(GIF8 XPM {"1 1 1 1")").error().message,
                HasSubstr("past the limit"));
}

std::string little_endian(std::initializer_list<int> words) {
    std::string bytes;
    for (const int word : words) {
        bytes += {static_cast<char>(word), static_cast<char>(word >> 8)};
    }
    return bytes;
}

/// 2x1 pixels in two frames. Red lies under a half-clear blue, with a hidden white over both; the
/// second frame links to the red alone.
std::string small_aseprite() {
    const auto block = [](int type, const std::string& body) {
        return little_endian({static_cast<int>(body.size()) + 6, 0, type}) + body;
    };
    const auto layer = [&](int flags, int opacity) {
        return block(0x2004, little_endian({flags, 0, 0, 0, 0, 0, opacity, 0, 0}));
    };
    const auto cel = [&](int index, int x, int type, const std::string& rest) {
        return block(0x2005, little_endian({index, x, 0}) + "\xFF" +
                                 little_endian({type, 0, 0, 0}) + '\0' + rest);
    };
    const auto frame = [&](int milliseconds, const std::string& chunks) {
        return block(0xF1FA, little_endian({0, milliseconds, 0, 0, 0}) + chunks);
    };
    std::string header = little_endian({0, 0, 0xA5E0, 2, 2, 1, 32, 1});
    header.resize(128);
    return header +
           frame(100, layer(1, 255) + layer(1, 128) + layer(0, 255) +
                          cel(0, 0, 0, little_endian({2, 1, 0xFF, 0xFF00, 0xFF, 0xFF00})) +
                          cel(1, 1, 0, little_endian({1, 1, 0, 0xFFFF})) +
                          cel(2, 0, 0, little_endian({1, 1, 0xFFFF, 0xFFFF}))) +
           frame(40, cel(0, 0, 1, little_endian({0})));
}

TEST(Aseprite, VisibleLayersAreLaidOverOneAnotherInEachFrame) {
    const ImageFrames frames = decode_frames(small_aseprite()).value();
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(frames[0].image.pixels, (std::vector<Colour>{{255, 0, 0}, {127, 0, 128}}));
    EXPECT_EQ(frames[1].image, Image::filled(2, 1, {255, 0, 0}));
    EXPECT_EQ(frames[1].milliseconds, 40);
}

TEST_F(PictureFiles, ADamagedOneIsRefusedByNameOrIsWhole) {
    std::uint64_t draws = 0;
    for (const std::string& sound : {edited_xpm, small_aseprite(), gif_with("previous")}) {
        for (int trial = 0; trial < 300; ++trial) {
            std::string bytes =
                sound.substr(0, trial % 4 == 0 ? scramble(++draws) % sound.size() : sound.size());
            // The first bytes hold the size, and a large picture would only slow the test.
            const std::size_t at = 12 + scramble(++draws) % sound.size();
            if (at < bytes.size()) {
                bytes[at] = static_cast<char>(scramble(++draws));
            }
            const auto frames = decode_frames(bytes, "file");
            ASSERT_TRUE(frames ? std::ssize(frames->back().image.pixels) ==
                                     std::int64_t{frames->back().image.width} *
                                         frames->back().image.height
                               : frames.error().place.file == "file");
        }
    }
}

/// Each cell has a colour of its own, with a little noise.
Image sheet_with(const SheetLayout& layout, CellSize cells) {
    const UnitSize pitch{layout.cell_size.width + layout.spacing,
                         layout.cell_size.height + layout.spacing};
    const int edges = 2 * layout.margin - layout.spacing;
    Image image = Image::filled(cells.width * pitch.width + edges,
                                cells.height * pitch.height + edges, magenta);
    for (int y = 0; y < cells.height * pitch.height; ++y) {
        for (int x = 0; x < cells.width * pitch.width; ++x) {
            const std::uint64_t own =
                scramble(cells.index_of({x / pitch.width, y / pitch.height}) + 1);
            if (x % pitch.width < layout.cell_size.width &&
                y % pitch.height < layout.cell_size.height) {
                image.at(layout.margin + x, layout.margin + y) = {
                    static_cast<std::uint8_t>(own), static_cast<std::uint8_t>(own >> 8),
                    static_cast<std::uint8_t>(scramble(x * 999 + y) % 32)};
            }
        }
    }
    return image;
}

TEST(SheetGuess, FindsTheCellsTheMarginAndTheSpacing) {
    for (const SheetLayout& layout : {SheetLayout{{8, 8}},
                                      {{16, 16}},
                                      {{32, 32}, 1, 1},
                                      {{21, 21}, 0, 2},
                                      {{24, 32}},
                                      {{64, 64}}}) {
        EXPECT_EQ(guess_sheet_layout(sheet_with(layout, {6, 4})), layout) << layout.cell_size.width;
    }
    EXPECT_EQ(guess_sheet_layout(sheet_with({{96, 96}}, {1, 1})), std::nullopt);
}

TEST(SheetGuess, TilesInsideACopyOfTheirEdgesHaveAMarginAndSpacing) {
    const Image plain = sheet_with({{16, 16}}, {6, 4});
    Image extruded = Image::filled(6 * 18, 4 * 18);
    const auto source = [](int at) { return at / 18 * 16 + std::clamp(at % 18 - 1, 0, 15); };
    for (int y = 0; y < extruded.height; ++y) {
        for (int x = 0; x < extruded.width; ++x) {
            extruded.at(x, y) = plain.at(source(x), source(y));
        }
    }
    EXPECT_EQ(guess_sheet_layout(extruded), (SheetLayout{{16, 16}, 1, 2}));
}

TEST(SheetGuess, AStripIsFramesThatAreAlike) {
    Image strip = Image::filled(5 * 24, 32);
    for (int frame = 0; frame < 5; ++frame) {
        for (int y = 4 + frame; y < 32; ++y) {
            std::fill_n(&strip.at(frame * 24 + 6, y), 11, white);
        }
    }
    const std::vector<PixelRect> frames = strip_frames(strip);
    ASSERT_EQ(frames.size(), 5U);
    EXPECT_EQ(frames[4], (PixelRect{96, 0, 24, 32}));
    EXPECT_TRUE(strip_frames(sheet_with({{16, 16}}, {8, 1})).empty());
    EXPECT_TRUE(strip_frames(Image::filled(64, 16, white)).empty());
}

} // namespace
} // namespace phasewright::formats
