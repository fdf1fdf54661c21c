#include "editor/model/grid.h"

#include <benchmark/benchmark.h>

namespace phasewright::model {

static void grid_copy_and_set(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    const Grid grid({side, side}, 0);
    for ([[maybe_unused]] auto round : state) {
        Grid copy = grid;
        copy.set({side / 2, side / 2}, 1);
        benchmark::DoNotOptimize(copy);
    }
}
BENCHMARK(grid_copy_and_set)->Arg(64)->Arg(4096);

} // namespace phasewright::model
