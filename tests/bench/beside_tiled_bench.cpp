// The same work on the same 2048x2048 map, done by Tiled and by our programs.
#include "tests/bench/cost.h"
#include "tests/support/desktop.h"
#include "tests/support/tiled_maps.h"

#include <bitset>
#include <fmt/core.h>

namespace phasewright::testing {
namespace {

constexpr CellSize large_map{2048, 2048};
constexpr Colour grass{0, 160, 0};
constexpr Colour lava{200, 0, 0};

double compare_seconds(benchmark::State& state, double ours, double tiled) {
    state.counters["tiled_ms"] = 1000 * tiled;
    state.counters["times_faster"] = tiled / ours;
    return tiled / ours;
}

void beside_tiled_load_and_write(benchmark::State& state, const std::string& packing, int goal) {
    measure_once(state, [&] {
        const TempDir dir;
        const std::string map = write_terrain_map(dir, "map", large_map, packing);
        // The wait for the disk varies a good deal from run to run.
        constexpr int runs = 9;
        const Cost tiled = cost_of({"tiled", "--export-map", "tmx", map, "out.tmx"}, runs);
        const Cost ours =
            cost_of({bin_dir() / "phasec", "export", map, "-o", "out", "--target", "tmx"}, runs);
        state.counters["cpu_times_less"] = tiled.cpu_seconds / ours.cpu_seconds;
        state.counters["MiB"] = ours.peak_mib;
        state.counters["tiled_MiB"] = tiled.peak_mib;
        const bool faster = compare_seconds(state, ours.seconds, tiled.seconds) >= goal;
        say_whether_it_holds(state, faster && 2 * ours.peak_mib <= tiled.peak_mib,
                             fmt::format("{} times faster, in half the memory", goal));
        return ours.seconds;
    });
}
BENCHMARK_CAPTURE(beside_tiled_load_and_write, csv, "csv", 5)->Apply(measured_once);
BENCHMARK_CAPTURE(beside_tiled_load_and_write, zlib, "zlib", 3)->Apply(measured_once);

/// Grass, with a patch of lava in one corner to pick the brush from.
std::string write_meadow_map(const TempDir& dir) {
    std::vector<std::uint32_t> gids(large_map.area(), 1);
    for (int y = 0; y < large_map.height / 8; ++y) {
        std::fill_n(&gids[large_map.index_of({0, y})], large_map.width / 8, 2);
    }
    auto sheet = formats::Image::filled(32, 16, grass);
    for (int y = 0; y < 16; ++y) {
        std::fill_n(&sheet.at(16, y), 16, lava);
    }
    dir.write("meadow.png", formats::encode_png(sheet));
    return dir.write("meadow.tmx", fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="meadow" tilewidth="16" tileheight="16"><image source="meadow.png"/></tileset>
 <layer id="1" name="ground" width="{0}" height="{0}"><data encoding="csv">{1}</data></layer>
</map>)",
                                               large_map.width, packed_cells(gids, "csv")));
}

enum class Peer { tiled, phasewright };

/// In seconds of CPU, over all threads.
struct WindowCost {
    /// From the input until the window has drawn the result and rests.
    double answer = 0;
    /// What follows later: for us, the checks and the copy of unsaved work.
    double put_off = 0;
};

/// One of the two editors on a display of its own.
class EditorWindow {
public:
    explicit EditorWindow(Peer peer) : peer_(peer) {
        // Tiled would otherwise look for news and updates on the network.
        desktop_.home().write(".config/mapeditor.org/tiled.conf",
                              "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    }

    /// Wall time until something is on the screen.
    Cost start(const std::string& map = {}) {
        wait_until("an empty screen", [this] { return !shows_something(); });
        std::vector<std::string> words{bin_dir() / "phasewright", "--size", "1280x720"};
        if (peer_ == Peer::tiled) {
            words = {"tiled", "--new-instance"};
        }
        if (!map.empty()) {
            words.push_back(map);
        }
        const auto began = std::chrono::steady_clock::now();
        program_ = desktop_.start(words);
        wait_until("the first frame", [this] { return shows_something(); });
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        return {taken.count(), program_->cpu_seconds(), program_->peak_mib()};
    }

    void stop() { program_.reset(); }

    void show_whole(const std::string& map) {
        start(map);
        cpu_of_work_put_off();
        desktop_.xdotool({"search", "--sync", "--onlyvisible", "--name", "meadow", "windowmove",
                          "0", "0", "windowsize", "1280", "720", "windowfocus"});
        cpu_of({"mousemove", "640", "360"});
        if (peer_ == Peer::tiled) {
            // Its Fit Map in View stops at 256 cells, so hide the panels and zoom right out.
            cpu_of({"key", "Tab"});
            cpu_of({"key", "ctrl+slash", "ctrl+minus", "ctrl+minus", "ctrl+minus"});
        }
        zoom_out_to_whole();
    }

    WindowCost fill() {
        point_at(lava);
        cpu_of({"click", "3"});
        cpu_of({"key", "f"});
        // Tiled works out the area while the pointer hovers, so the move is part of the job.
        const WindowCost cost{point_at(grass, {"click", "1"}), cpu_of_work_put_off()};
        if (pixels_of(grass).size() > pixels_of(lava).size() / 4) {
            throw std::runtime_error("the map was not filled");
        }
        return cost;
    }

    WindowCost redraw() {
        double best = 1e9;
        for (int attempt = 0; attempt < 3; ++attempt) {
            const formats::Image whole = desktop_.screen();
            cpu_of({"key", "ctrl+equal"});
            if (desktop_.screen() == whole) {
                throw std::runtime_error("the zoom did not change");
            }
            best = std::min(best, zoom_out_to_whole());
        }
        return {best, cpu_of_work_put_off()};
    }

private:
    double zoom_out_to_whole() {
        const double seconds = cpu_of({"key", peer_ == Peer::tiled ? "ctrl+minus" : "ctrl+slash"});
        // The map has 63 times as much grass as lava; the palette and the thumbnail add some.
        const std::size_t share = pixels_of(grass).size() / (pixels_of(lava).size() + 1);
        if (share < 45 || share > 70) {
            throw std::runtime_error("the map is not seen whole");
        }
        return seconds;
    }

    /// It looks at a few rows only, so as to take little of the two cores from the program.
    bool shows_something() const {
        std::bitset<256> greens;
        for (int y = 10; y < 720; y += 20) {
            for (const Colour pixel : desktop_.rows_of_screen(y, 1).pixels) {
                greens.set(pixel.g);
            }
        }
        return greens.count() > 16;
    }

    /// CPU seconds from some input until the program rests again.
    double cpu_of(const std::vector<std::string>& input) {
        const double before = program_->cpu_seconds();
        desktop_.xdotool(input);
        program_->wait_until_idle(0.25);
        return program_->cpu_seconds() - before;
    }

    double cpu_of_work_put_off() {
        const double before = program_->cpu_seconds();
        program_->wait_until_idle(2);
        return program_->cpu_seconds() - before;
    }

    /// In reading order. Cell lines and highlights shade a tile, so any shade of its hue counts.
    std::vector<Cell> pixels_of(Colour colour) const {
        const formats::Image screen = desktop_.screen();
        std::vector<Cell> found;
        for (int y = 0; y < screen.height; ++y) {
            for (int x = 0; x < screen.width; ++x) {
                const int redness = screen.at(x, y).r - screen.at(x, y).g;
                if ((colour == lava ? redness : -redness) > 60) {
                    found.push_back({x, y});
                }
            }
        }
        return found;
    }

    /// Moves to the middle of the largest patch of a colour.
    double point_at(Colour colour, std::vector<std::string> then = {}) {
        std::vector<Cell> pixels = pixels_of(colour);
        if (pixels.empty()) {
            throw std::runtime_error("the map is not on the screen");
        }
        const int y = pixels[pixels.size() / 2].y;
        std::ranges::sort(pixels, {}, &Cell::x);
        const int x = pixels[pixels.size() / 2].x;
        then.insert(then.begin(), {"mousemove", std::to_string(x), std::to_string(y)});
        return cpu_of(then);
    }

    Peer peer_;
    Desktop desktop_{1280, 720};
    std::unique_ptr<Running> program_;
};

void beside_tiled_in_the_window(benchmark::State& state, WindowCost (EditorWindow::*work)(),
                                int goal) {
    measure_once(state, [&] {
        const TempDir dir;
        const std::string map = write_meadow_map(dir);
        const auto cost_in = [&](Peer peer) {
            EditorWindow window(peer);
            window.show_whole(map);
            return (window.*work)();
        };
        const WindowCost tiled = cost_in(Peer::tiled);
        const WindowCost ours = cost_in(Peer::phasewright);
        state.counters["put_off_ms"] = 1000 * ours.put_off;
        const double all = ours.answer + ours.put_off;
        say_whether_it_holds(state, compare_seconds(state, all, tiled.answer) >= goal,
                             fmt::format("{} times less CPU, our later work included", goal));
        return all;
    });
}
BENCHMARK_CAPTURE(beside_tiled_in_the_window, fill, &EditorWindow::fill, 50)->Apply(measured_once);
BENCHMARK_CAPTURE(beside_tiled_in_the_window, redraw, &EditorWindow::redraw, 40)
    ->Apply(measured_once);

void beside_tiled_start(benchmark::State& state) {
    measure_once(state, [&] {
        // They take turns, so that a slow spell of the machine slows both.
        constexpr int runs = 11;
        std::array windows{EditorWindow(Peer::tiled), EditorWindow(Peer::phasewright)};
        std::array<std::vector<Cost>, 2> costs;
        for (int turn = 0; turn < 2 * runs; ++turn) {
            costs[turn % 2].push_back(windows[turn % 2].start());
            windows[turn % 2].stop();
        }
        for (std::vector<Cost>& of_one : costs) {
            std::ranges::sort(of_one, {}, &Cost::seconds);
        }
        const Cost tiled = costs[0][runs / 2];
        const Cost ours = costs[1][runs / 2];
        state.counters["MiB"] = ours.peak_mib;
        state.counters["tiled_MiB"] = tiled.peak_mib;
        say_whether_it_holds(state, compare_seconds(state, ours.seconds, tiled.seconds) >= 1,
                             "no slower");
        return ours.seconds;
    });
}
BENCHMARK(beside_tiled_start)->Apply(measured_once);

} // namespace
} // namespace phasewright::testing
