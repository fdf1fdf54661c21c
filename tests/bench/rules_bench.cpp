// The solver among scripts, and how soon a script that does harm is stopped.
#include "editor/analysis/scripted/move_search.h"
#include "editor/analysis/solve_project.h"
#include "editor/model/behaviours/behaviours.h"
#include "editor/storage/open.h"
#include "tests/bench/cost.h"
#include "tests/support/rule_projects.h"
#include "tests/support/unsafe_scripts.h"

namespace phasewright::analysis {
namespace {

template <class Work>
double seconds_for(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// 20 by 15, in four parts with a gate between each two, and each switch in the part before its
/// gate. Twelve more walls, a pair of teleporters, a block and a chaser lie anywhere.
model::Project room_of_gates(std::uint64_t seed) {
    Random random{seed};
    testing::Rows rows(15, "#....#....#....#...#");
    rows.front() = rows.back() = std::string(20, '#');
    const auto put = [&](char glyph, int x) {
        const Cell cell{x, random.between(1, 13)};
        rows[cell.y][cell.x] = glyph;
        return cell;
    };
    put('@', 1);
    put('E', 18);
    std::vector<std::pair<Cell, Cell>> links;
    for (const int x : {5, 10, 15}) {
        const Cell lever = put('/', x - random.between(2, 3));
        links.emplace_back(lever, put('|', x));
    }
    testing::scatter(rows, "TTBC" + std::string(12, '#'), '.', random);
    model::Project project = testing::with_behaviours(testing::project_of(rows));
    for (const auto& [lever, gate] : links) {
        model::link_things(project, 0, {testing::tile_of(project, "/"), lever},
                           {testing::tile_of(project, "|"), gate});
    }
    return project;
}

/// The solver knows nothing of what a copy does.
model::Project with_copied_scripts(model::Project project) {
    for (model::Tile& tile : project.legend.edit().tiles) {
        if (const model::Behaviour* stock = model::find_behaviour(tile.behaviour)) {
            tile.script = std::exchange(tile.behaviour, {}) + ".lua";
            project.scripts.edit().emplace(tile.script, std::string(stock->script));
        }
    }
    return project;
}

void prove_rooms_with_scripts(benchmark::State& state, bool copied) {
    testing::measure_once(state, [&] {
        std::vector<double> times;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const model::Project project =
                copied ? with_copied_scripts(room_of_gates(seed)) : room_of_gates(seed);
            Verdict verdict{};
            times.push_back(seconds_for([&] {
                Survey survey(project);
                verdict = solve_project(survey, {}).verdict;
            }));
            state.counters[std::string(word_for(verdict))] += 1;
            state.counters["under_1_s"] += times.back() < 1 ? 1 : 0;
        }
        state.counters["slowest_s"] = std::ranges::max(times);
        testing::say_whether_it_holds(state, std::ranges::max(times) < 1, "each within 1 s");
        return testing::median_of(times);
    });
}
BENCHMARK_CAPTURE(prove_rooms_with_scripts, stock, false)->Apply(testing::measured_once);
BENCHMARK_CAPTURE(prove_rooms_with_scripts, copied, true)->Apply(testing::measured_once);

void search_states_with_behaviours(benchmark::State& state) {
    std::int64_t states = 0;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state) {
        const runtime::Game game = compile::playable_game(room_of_gates(++seed)).value().game;
        const MoveSearchOptions options{0, MoveAim::every_state, 20'000};
        states += static_cast<std::int64_t>(
            search_moves(game, options, SolveOptions().allowance()).states);
    }
    state.SetItemsProcessed(states);
}
BENCHMARK(search_states_with_behaviours)->Iterations(20)->Unit(benchmark::kMillisecond);

void prove_adventure(benchmark::State& state) {
    const model::Project project =
        storage::open(testing::source_dir() / "samples/adventure").value().project;
    for ([[maybe_unused]] auto round : state) {
        Survey survey(project);
        if (solve_project(survey, {}).verdict != Verdict::finishable) {
            state.SkipWithError("no win was found");
        }
    }
}
BENCHMARK(prove_adventure)->Unit(benchmark::kMillisecond);

/// Of the slowest.
void stop_unsafe_scripts(benchmark::State& state) {
    testing::measure_once(state, [&] {
        double slowest = 0;
        for (const testing::UnsafeScript& script : testing::unsafe_scripts) {
            slowest = std::max(slowest, seconds_for([&] {
                                   const model::Project project = testing::with_script(
                                       testing::project_of({"@x."}), script.text);
                                   const runtime::Game game =
                                       compile::playable_game(project).value().game;
                                   runtime::State run = runtime::begin(game);
                                   runtime::step(game, run, Input::of(Button::right));
                               }));
        }
        testing::say_whether_it_holds(state, slowest < 1, "each within 1 s");
        return slowest;
    });
}
BENCHMARK(stop_unsafe_scripts)->Apply(testing::measured_once);

} // namespace
} // namespace phasewright::analysis
