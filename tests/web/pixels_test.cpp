// The page's pixels, beside those of the editor's window and of its picture export.
#include "editor/compile/game_compiler.h"
#include "editor/pipeline/look/pixels.h"
#include "editor/pipeline/render.h"
#include "editor/session/play/scenery.h"
#include "tests/support/driven_editor.h"
#include "tests/web/game_in_browser.h"

namespace phasewright::testing {
namespace {

using formats::Image;
using formats::PixelRect;

/// What no sample has: a tinted layer with an offset, a hidden one, pictures of their own size,
/// variants, a thing with a ground of its own, one that is in no grid, and a player with no tile.
void write_layered_project(const TempDir& dir) {
    Image chequer = Image::filled(6, 20, {250, 200, 0});
    for (int y = 0; y < chequer.height; ++y) {
        chequer.at(y % 6, y) = formats::clear;
    }
    dir.write("tree.png", formats::encode_png(chequer));
    dir.write("a.png", formats::encode_png(Image::filled(8, 8, {0, 120, 60})));
    dir.write("b.png", formats::encode_png(Image::filled(8, 8, {60, 60, 200})));
    dir.write("phasewright.toml", R"(format = 1
tile_size = [8, 8]
phases = ["hall.txt"]
empty = "."
play = { view = [6, 4] }
tile = [
  { glyph = ".", image = "a.png", variants = [{ image = "b.png" }] },
  { glyph = "#", role = "solid", background = "#ffffff" },
  { glyph = "T", image = "tree.png", own_size = true, offset = [3, 0] },
  { glyph = "k", role = "key" },
  { glyph = "*", role = "item", in_grid = false },
  { glyph = " " },
]
)");
    dir.write("hall.txt", "..........\n.....T..k.\n..........\n.......#..\n......T...\n");
    dir.write("roof.txt", "          \n          \n        ##\n     #    \n          \n");
    dir.write("hidden.txt", "TTTTTTTTTT\nTTTTTTTTTT\nTTTTTTTTTT\nTTTTTTTTTT\nTTTTTTTTTT\n");
    dir.write("hall.phase.toml", R"(
thing = [{ glyph = "k", at = [8, 1], under = "#" }, { glyph = "*", at = [7, 1] }]
[[layer]]
name = "roof"
file = "roof.txt"
empty = " "
opacity = 0.6
tint = "#ff4080"
offset = [2, -3]
parallax = [1.25, 1]
[[layer]]
name = "hidden"
file = "hidden.txt"
visible = false
)");
    dir.write("replays/walk.replay", R"({"format": 1, "phase": "hall", "seed": 0,
        "outcome": "playing", "frames": 42, "inputs": [[42, "right"]]})");
}

/// Over every square of 8 by 8 pixels outside `ignored`: the largest difference between the two
/// pictures' mean colours there. The two smooth the edges of a glyph differently.
int largest_difference(const Image& one, const Image& other, const ScreenRect& ignored) {
    constexpr int side = 8;
    int largest = 0;
    for (int y = 0; y + side <= one.height; y += side) {
        for (int x = 0; x + side <= one.width; x += side) {
            if (ignored.overlaps({x - 1.0, y - 1.0, x + side + 1.0, y + side + 1.0})) {
                continue;
            }
            const Colour a = pipeline::mean_colour(one, {x, y, side, side});
            const Colour b = pipeline::mean_colour(other, {x, y, side, side});
            largest =
                std::max({largest, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
        }
    }
    return largest;
}

struct WebPixels : GameInBrowser, ::testing::WithParamInterface<const char*> {
    /// The last frame of the replay, as the page draws it in so much room.
    Image picture_of(const formats::Replay& replay, UnitSize room) {
        return image_of(
            browser
                .evaluate(fmt::format(
                    "phasewright.picture({}, {}.5, {}.5).then(it => it.toDataURL())",
                    Json(formats::write_replay(replay)).dump(), room.width, room.height))
                .get<std::string>());
    }
};

TEST_P(WebPixels, AreThoseOfThePlayTestInTheMiddleOfARun) {
    constexpr int max_frames = 1200;
    constexpr int tolerance = 24;
    const TempDir project;
    if (GetParam() == std::string("layers")) {
        write_layered_project(project);
    } else {
        std::filesystem::copy(sample_folder(GetParam()), project.path(),
                              std::filesystem::copy_options::recursive);
    }
    const runtime::Game game = compile::playable_game(storage::open(project.path())->project)->game;
    const formats::Replay whole = replay_in(project.path());
    const auto first_frames = [&](int count) {
        const std::vector<Input> inputs = runtime::inputs_of(whole);
        return runtime::record(game, runtime::start_of(game, whole).value(),
                               std::span(inputs).first(count));
    };
    const formats::Replay half = first_frames(std::min(whole.frames / 2, max_frames));
    std::filesystem::remove_all(project / "replays");
    project.write("replays/half.replay", formats::write_replay(half));

    const DrivenEditor editor({project.path()});
    editor.click("tab.replays");
    editor.click("replay.pass");
    for (int doubling = 0; doubling < 3 && half.frames > 60; ++doubling) {
        editor.press("F8");
    }
    const ScreenRect banner = editor.find("play.ending");
    const ScreenRect area = editor.find("play.picture");
    const Image in_editor = pipeline::cropped(
        editor.desktop.screen(), PixelRect{static_cast<int>(area.left), static_cast<int>(area.top),
                                           static_cast<int>(area.right - area.left),
                                           static_cast<int>(area.bottom - area.top)});
    const ScreenRect ignored{banner.left - area.left, banner.top - area.top,
                             banner.right - area.left, banner.bottom - area.top};

    open_folder(project.path());
    const UnitSize size{in_editor.width, in_editor.height};
    const Image in_page = picture_of(half, size);
    ASSERT_EQ((UnitSize{in_page.width, in_page.height}), size);
    EXPECT_LE(largest_difference(in_editor, in_page, ignored), tolerance);
    const Image earlier = picture_of(first_frames(half.frames - 12), size);
    EXPECT_GT(largest_difference(in_page, earlier, {}), tolerance) << "a wrong frame would be seen";
}

INSTANTIATE_TEST_SUITE_P(Samples, WebPixels, ::testing::ValuesIn(playable_samples),
                         [](const auto& sample) { return std::string(sample.param); });
INSTANTIATE_TEST_SUITE_P(Made, WebPixels, ::testing::Values("layers"),
                         [](const auto& sample) { return std::string(sample.param); });

using WebScreen = GameInBrowser;

TEST_F(WebScreen, ShowsPixelArtExactlyAtAWholeZoom) {
    const std::filesystem::path sample = sample_folder("snake");
    const model::Project project = storage::open(sample)->project;
    const runtime::Game game = compile::playable_game(project)->game;
    pipeline::PictureStore pictures(sample);
    const pipeline::Look look(project, pictures);
    session::Scenery scenery;
    const model::Phase& phase = scenery.of(project, look, game, runtime::begin(game));
    for (const double screen_scale : {1.0, 1.5}) {
        SCOPED_TRACE(screen_scale);
        // A little more room than the phase takes at a zoom of 3, with the HUD above it.
        const Image expected = render(project, phase, look, pictures, {.scale = 3}).value();
        browser.set_screen(static_cast<int>(expected.width / screen_scale) / 2 * 2 + 20,
                           static_cast<int>(expected.height / screen_scale) / 2 * 2 + 64,
                           screen_scale, false);
        open(project, sample);
        browser.tap_key("Enter");
        const Point corner = browser.place_in("#picture", {0, 0}) * screen_scale;
        // The top rows, where neither the snake nor its food is.
        const int height = 3 * project.settings->tile_size.height * 2;
        const Image shown =
            pipeline::cropped(browser.screenshot(),
                              {static_cast<int>(std::lround(corner.x)),
                               static_cast<int>(std::lround(corner.y)), expected.width, height});
        EXPECT_TRUE(shown == pipeline::cropped(expected, {0, 0, expected.width, height}));
    }
}

} // namespace
} // namespace phasewright::testing
