#include "editor/storage/open.h"
#include "editor/storage/save.h"
#include "formats/core/file.h"
#include "tests/support/files.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <random>

namespace phasewright::storage {
namespace {

std::string random_level_text(int side) {
    std::mt19937 random(side);
    std::string text;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool edge = x == 0 || y == 0 || x + 1 == side || y + 1 == side;
            text += edge ? '#' : "#...-$"[random() % 6];
        }
        text += '\n';
    }
    return text;
}

void time_opening(benchmark::State& state, const std::filesystem::path& source) {
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(open(source).value());
    }
}

void open_character_grid(benchmark::State& state) {
    const testing::TempDir folder;
    time_opening(state, folder.write("a.txt", random_level_text(static_cast<int>(state.range(0)))));
}
BENCHMARK(open_character_grid)->Arg(2048)->Arg(6476)->Unit(benchmark::kMillisecond);

void open_collection(benchmark::State& state) {
    const testing::TempDir folder;
    std::string text;
    for (int level = 1; level <= state.range(0); ++level) {
        text += fmt::format("; {}\n{}\n", level, random_level_text(12));
    }
    time_opening(state, folder.write("a.xsb", text));
}
BENCHMARK(open_collection)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// Each phase has a grid file, and a phase file with a route and a wave.
void write_project_of(const testing::TempDir& folder, std::int64_t phases) {
    std::string list;
    for (int phase = 0; phase < phases; ++phase) {
        list += fmt::format("  \"f{}.txt\",\n", phase);
        folder.write(fmt::format("f{}.txt", phase), random_level_text(20));
        folder.write(fmt::format("f{}.phase.toml", phase),
                     "[[route]]\nname = 'r'\nnodes = [{ at = [0, 0] }, { at = [64, 0] }]\n"
                     "[[wave]]\nroute = 'r'\ncount = 8\n");
    }
    folder.write("phasewright.toml", "format = 1\nempty = '.'\nphases = [\n" + list + "]\n");
}

void open_project_of_phases(benchmark::State& state) {
    const testing::TempDir folder;
    write_project_of(folder, state.range(0));
    time_opening(state, folder.path());
}
BENCHMARK(open_project_of_phases)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// A game with no project, whose level lies in one of its sources. A third of the files are
/// pictures.
void open_folder_of_files(benchmark::State& state) {
    const testing::TempDir folder;
    const std::string picture = formats::encode_png(formats::Image::filled(32, 32));
    const auto code = formats::read_file(testing::source_dir() / "runtime/game.cpp").value();
    for (int file = 0; file < state.range(0); ++file) {
        const bool is_picture = file % 3 == 0;
        folder.write(fmt::format("part{}/wall{}.{}", file % 100, file, is_picture ? "png" : "cpp"),
                     is_picture ? picture : code);
    }
    folder.write("level.js", "const level = `\n" + random_level_text(20) + "`;\n");
    time_opening(state, folder.path());
}
BENCHMARK(open_folder_of_files)->Arg(10'000)->Unit(benchmark::kMillisecond);

void time_saving_a_cell(benchmark::State& state, const std::filesystem::path& source) {
    Document document = open(source).value();
    for ([[maybe_unused]] auto round : state) {
        model::Grid& grid = document.project.edit_phase(0).grid();
        grid.set({1, 1}, grid.at({1, 1}) == 1 ? 2 : 1);
        if (const Status saved = save(document); !saved) {
            state.SkipWithError(saved.error().message.c_str());
            break;
        }
    }
}

void save_cell_of_grid(benchmark::State& state) {
    const testing::TempDir folder;
    const int side = static_cast<int>(state.range(0));
    time_saving_a_cell(state, folder.write("a.txt", random_level_text(side)));
}
BENCHMARK(save_cell_of_grid)->Arg(2048)->Arg(6476)->Unit(benchmark::kMillisecond);

void save_cell_of_project(benchmark::State& state) {
    const testing::TempDir folder;
    write_project_of(folder, state.range(0));
    time_saving_a_cell(state, folder.path());
}
BENCHMARK(save_cell_of_project)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace phasewright::storage
