// Tiled's own programs judge what a trip through Phasewright does to a map.
#include "formats/tiled/map_reader.h"
#include "tests/support/process.h"
#include "tests/support/tiled_maps.h"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <random>

namespace phasewright::testing {
namespace {

Finished run_without_display(const TempDir& dir, testing::Words words) {
    words.insert(words.begin(), {"env", "QT_QPA_PLATFORM=offscreen",
                                 "XDG_CONFIG_HOME=" + (dir / "config").string(),
                                 "XDG_DATA_HOME=" + (dir / "data").string()});
    return run(words);
}

enum class Drawn { tile_layers, all_but_shapes };

formats::Image rasterized(const std::filesystem::path& file, Drawn drawn = Drawn::tile_layers) {
    const TempDir dir;
    testing::Words words{"tmxrasterizer", "--no-smoothing"};
    const auto hide = [&](const std::string& name) {
        words.insert(words.end(), {"--hide-layer", name});
    };
    if (drawn == Drawn::tile_layers) {
        const formats::tiled::Map map = formats::tiled::read_map(file).value();
        std::ranges::for_each(map.object_layers, [&](const auto& one) { hide(one.style.name); });
        std::ranges::for_each(map.image_layers, [&](const auto& one) { hide(one.style.name); });
    } else {
        hide("zones");
        hide("routes");
    }
    words.insert(words.end(), {file, dir / "drawn.png"});
    const Finished finished = run_without_display(dir, words);
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return formats::read_image(dir / "drawn.png").value_or(formats::Image());
}

/// `slack` is how far a channel may differ.
void expect_same_picture(const formats::Image& found, const formats::Image& wanted, int slack = 0) {
    ASSERT_EQ(std::pair(found.width, found.height), std::pair(wanted.width, wanted.height));
    const auto close = [&](Colour a, Colour b) {
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b),
                         std::abs(a.a - b.a)}) <= slack;
    };
    const auto first = std::ranges::mismatch(found.pixels, wanted.pixels, close).in1;
    const auto index = first - found.pixels.begin();
    EXPECT_TRUE(first == found.pixels.end())
        << "pixel " << index % found.width << "," << index / found.width << " differs";
}

/// The offset of any layer, even a hidden one, adds an empty margin to what tmxrasterizer draws.
formats::Image without_empty_last_rows(formats::Image image) {
    const auto empty = [](Colour pixel) { return pixel.a == 0; };
    while (image.height > 0 &&
           std::all_of(image.pixels.end() - image.width, image.pixels.end(), empty)) {
        image.pixels.resize(image.pixels.size() - image.width);
        --image.height;
    }
    return image;
}

/// Exports the map as it is, and again from a project that it was imported into.
void expect_same_after_trip(const std::filesystem::path& map) {
    SCOPED_TRACE(map.string());
    const TempDir dir;
    for (const testing::Words& command :
         std::vector<testing::Words>{{"export", map, "-o", "direct", "--target", "tmx"},
                                     {"import", map, "-o", "project"},
                                     {"export", "project", "-o", "saved", "--target", "tmx"}}) {
        const Finished finished = run_phasec(command, dir.path());
        ASSERT_EQ(finished.exit_code, 0) << finished.err;
    }
    const std::string name = map.stem().string() + ".tmx";
    EXPECT_EQ(dir.read("saved/" + name), dir.read("direct/" + name));
    expect_same_picture(without_empty_last_rows(rasterized(dir / "saved" / name)),
                        without_empty_last_rows(rasterized(map)));
}

/// A seeded map that uses every way there is to place a picture.
class MadeMap {
public:
    MadeMap(std::uint32_t seed, std::string packing, bool infinite)
        : random_(seed), packing_(std::move(packing)), infinite_(infinite) {}

    std::filesystem::path write(const TempDir& dir) {
        const auto picture = [&](const char* name, int width, int height) {
            dir.write(name, formats::encode_png(speckled_image(width, height, random_())));
        };
        picture("maps/spaced.png", 44, 27);
        picture("art/tall.png", 24, 28);
        picture("art/rock.png", 5, 3);
        picture("art/more/rock.png", 19, 11);
        dir.write("art/tall.tsx", R"(<tileset name="tall" tilewidth="12" tileheight="14">
 <tileoffset x="-3" y="2"/><image source="tall.png" width="24" height="28"/></tileset>)");
        const std::string ground = layer("ground", "");
        const std::string inner = layer("mist", R"(opacity="0.5" tintcolor="#80ffc0")");
        const std::string hidden = layer("hidden", R"(visible="0")");
        const std::string top = layer("ground", R"(offsetx="-2" offsety="5")");
        return dir.write("maps/made.tmx", fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="9" height="7" tilewidth="8" tileheight="6" infinite="{:d}">
 <tileset firstgid="1" name="spaced" tilewidth="8" tileheight="6" margin="2" spacing="2">
  <image source="spaced.png" trans="ff00ff" width="44" height="27"/></tileset>
 <tileset firstgid="13" source="../art/tall.tsx"/>
 <tileset firstgid="17" name="rocks" tilewidth="19" tileheight="11" columns="0">
  <tile id="0"><image source="../art/rock.png"/></tile>
  <tile id="3"><image source="../art/more/rock.png"/></tile></tileset>
 {}<group name="outer" opacity="0.75" offsetx="3"><group name="inner" offsety="-4">{}</group>{}</group>{}
</map>)",
                                                      infinite_, ground, inner, hidden, top));
    }

private:
    std::string cells(CellSize size) {
        std::vector<std::uint32_t> gids(size.area());
        for (std::uint32_t& gid : gids) {
            const std::uint32_t number = random_() % 30;
            if (number >= 1 && number <= 20 && number != 18 && number != 19) {
                gid = number | static_cast<std::uint32_t>(random_() % 8) << 29;
            }
        }
        return packed_cells(gids, packing_);
    }

    std::string layer(const char* name, const char* attributes) {
        std::string data = infinite_ ? "" : cells({9, 7});
        for (int chunk = 0; infinite_ && chunk < 2; ++chunk) {
            const int row = static_cast<int>(random_() % 3) - 1;
            data += fmt::format(R"(<chunk x="{}" y="{}" width="16" height="16">{}</chunk>)",
                                32 * chunk - 16, 16 * row, cells({16, 16}));
        }
        return fmt::format(R"(<layer name="{}" width="9" height="7" {}><data {}>{}</data></layer>)",
                           name, attributes, packing_attributes(packing_), data);
    }

    std::mt19937 random_;
    std::string packing_;
    bool infinite_;
};

TEST(TiledTrip, MadeMapsAreDrawnTheSameInEveryPackingAndAsJson) {
    std::uint32_t seed = 0;
    for (const std::string packing : {"xml", "csv", "base64", "zlib", "gzip", "zstd"}) {
        SCOPED_TRACE(packing);
        const TempDir dir;
        ++seed;
        expect_same_after_trip(MadeMap(seed, packing, seed % 2 == 0).write(dir));

        const auto tmx = MadeMap(seed, packing, seed % 2 == 1).write(dir);
        const auto json = dir / "maps/made.json";
        ASSERT_EQ(run_without_display(dir, {"tiled", "--export-map", "json", tmx, json}).exit_code,
                  0);
        expect_same_after_trip(json);
    }
}

TEST(TiledTrip, OrthogonalMapsOfTheCorpusAreDrawnTheSame) {
    const auto corpus = corpus_dir();
    if (!corpus) {
        GTEST_SKIP() << "PHASEWRIGHT_CORPUS is not set";
    }
    int maps = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*corpus / "tiled")) {
        const Word name = entry.path().filename();
        if (name == "hexagonal-mini.tmx" || name == "isometric_grass_and_water.tmx") {
            const Finished refused = run_phasec({"info", entry.path()});
            EXPECT_EQ(refused.exit_code, 1);
            EXPECT_NE(refused.err.find("this map is " + name.substr(0, 9)), std::string::npos);
        } else if (name.ends_with(".tmx") || name == "map.json") {
            expect_same_after_trip(entry.path());
            ++maps;
        }
    }
    EXPECT_GT(maps, 20);
}

TEST(TmxTarget, TiledDrawsEachSampleAsWeDo) {
    for (const auto& [sample, phase] :
         {std::pair("maze", "fase1"), {"dungeon", "cellar"}, {"snake", "noon"}}) {
        SCOPED_TRACE(sample);
        const TempDir dir;
        const Word source = source_dir() / "samples" / sample;
        ASSERT_EQ(run_phasec({"export", source, "-o", dir / "out", "--target", "tmx"}).exit_code,
                  0);
        ASSERT_EQ(
            run_phasec({"render", source, "--phase", phase, "-o", dir / "ours.png"}).exit_code, 0);
        const auto map = dir / "out" / (std::string(phase) + ".tmx");
        // Qt rounds otherwise where it blends.
        expect_same_picture(rasterized(map, Drawn::all_but_shapes),
                            formats::read_image(dir / "ours.png").value(), 1);
    }
}

TEST(TmxTarget, UsersTextSurvivesBeingSavedByTiled) {
    const TempDir dir;
    dir.write("game/fases/nível.txt", "<\"&\n");
    dir.write("game/phasewright.toml", R"(format = 1
phases = ["fases/nível.txt"]
[[tile]]
glyph = "<"
role = "item"
)");
    dir.write("game/fases/nível.phase.toml", R"([[thing]]
glyph = "<"
at = [0, 0]
id = "ключ"
fields = { message = "]]> \"a\" & <b>\\\n\ttwo, three " }
)");
    ASSERT_EQ(run_phasec({"export", "game", "-o", "out", "--target", "tmx"}, dir.path()).exit_code,
              0);
    const auto saved = dir / "out/saved.tmx";
    ASSERT_EQ(
        run_without_display(dir, {"tiled", "--export-map", "tmx", dir / "out/nível.tmx", saved})
            .exit_code,
        0);

    const auto map = formats::tiled::read_map(saved).value();
    const formats::tiled::Object& thing = map.object_layers.at(0).objects.at(0);
    EXPECT_EQ(thing.name, "ключ");
    EXPECT_EQ(thing.type, "item");
    EXPECT_EQ(thing.properties.at("message").value, "]]> \"a\" & <b>\\\n\ttwo, three ");
}

} // namespace
} // namespace phasewright::testing
