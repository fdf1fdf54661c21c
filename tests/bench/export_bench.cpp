// What exporting and drawing cost on large grids.
#include "editor/pipeline/export/export.h"
#include "editor/pipeline/render.h"
#include "editor/storage/templates.h"
#include "formats/core/random.h"

#include <benchmark/benchmark.h>

namespace phasewright::pipeline {
namespace {

/// The dungeon sample's automatically tiled legend, over one square phase of random walls.
storage::Document walled_square(int side) {
    storage::Document document = storage::open_template("dungeon").value();
    const model::Legend& legend = *document.project.legend;
    const model::TileId wall = legend.find(Role::solid).value_or(legend.empty);
    const CellSize size{side, side};
    std::vector<model::TileId> cells(size.area());
    Random random{1};
    std::ranges::generate(cells, [&] { return random.below(3) == 0 ? wall : legend.empty; });
    model::Phase phase{.name = "square"};
    phase.grid() = model::Grid::from_cells(size, cells);
    document.project.phases = {phase};
    return document;
}

void export_a_2048_grid(benchmark::State& state, const char* target) {
    storage::Document document = walled_square(2048);
    document.project.settings.edit().exports.targets = {target};
    PictureStore pictures(document.root);
    for ([[maybe_unused]] auto run : state) {
        benchmark::DoNotOptimize(build_export(document.project, pictures).value());
    }
}
BENCHMARK_CAPTURE(export_a_2048_grid, text, "text")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(export_a_2048_grid, c, "c")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(export_a_2048_grid, pascal, "pascal")->Unit(benchmark::kMillisecond);

/// What the canvas works out again after a dab, at two sizes of grid.
void auto_tile_round_a_dab(benchmark::State& state) {
    const storage::Document document = walled_square(static_cast<int>(state.range(0)));
    PictureStore pictures(document.root);
    const Look look(document.project, pictures);
    std::array<CellSprites, 9> sprites;
    for ([[maybe_unused]] auto run : state) {
        look.fill(document.project.phase(0), 0, {{30, 30}, {3, 3}}, sprites);
        benchmark::DoNotOptimize(sprites);
    }
}
BENCHMARK(auto_tile_round_a_dab)->Arg(64)->Arg(4096);

void thumbnail_of_a_grid(benchmark::State& state) {
    const storage::Document document = walled_square(static_cast<int>(state.range(0)));
    PictureStore pictures(document.root);
    const Look look(document.project, pictures);
    for ([[maybe_unused]] auto run : state) {
        benchmark::DoNotOptimize(
            thumbnail(document.project, document.project.phase(0), look, 96, 96));
    }
}
BENCHMARK(thumbnail_of_a_grid)->Arg(64)->Arg(4096)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace phasewright::pipeline
