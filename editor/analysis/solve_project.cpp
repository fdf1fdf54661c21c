#include "editor/analysis/solve_project.h"

#include "editor/analysis/kinds/kind_entry.h"
#include "editor/analysis/wording.h"
#include "runtime/replays.h"

#include <algorithm>
#include <atomic>
#include <fmt/core.h>
#include <thread>

namespace phasewright::analysis {
namespace {

double seconds_since(std::chrono::steady_clock::time_point time) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - time).count();
}

} // namespace

Solution solve_project(Survey& survey, const SolveOptions& options) {
    if (!survey.playable()) {
        return {.reason = survey.playable().error().message};
    }
    for (int index = 0; index < survey.project().phase_count(); ++index) {
        const model::Phase& phase = survey.project().phase(index);
        if (const auto* fault = first_that_drops_a_wave(phase, survey.table_faults(index))) {
            return {.reason = fmt::format("a wave of phase {} does not compile: {}", phase.name,
                                          fault->error.message)};
        }
    }
    return solve(*survey.game(), options);
}

Solution solve_level(const model::Project& project, int phase, SolveOptions options) {
    const auto began = std::chrono::steady_clock::now();
    Survey survey(model::one_level(project, phase));
    survey.playable();
    options.phase = 0;
    options.seconds_used += seconds_since(began);
    Solution solution = solve_project(survey, options);
    solution.replay.one_level = true;
    return solution;
}

Solution placed_in(Solution level, int phase, int phase_count) {
    for (Waypoint& point : level.way) {
        point.place.phase = phase;
    }
    for (Trail& trail : level.trails) {
        trail.phase = phase;
    }
    for (std::optional<Location>* place : {&level.obstacle, &level.nearest}) {
        if (*place) {
            (*place)->phase = phase;
        }
    }
    level.visited.phases.resize(phase_count);
    std::swap(level.visited.phases.front(), level.visited.phases[phase]);
    return level;
}

std::vector<LevelVerdict> solve_levels(const model::Project& project, const SolveOptions& options) {
    std::vector<LevelVerdict> levels(project.phases.size());
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int phase = next++; phase < project.phase_count(); phase = next++) {
            const auto began = std::chrono::steady_clock::now();
            levels[phase].solution = solve_level(project, phase, options);
            levels[phase].seconds = seconds_since(began);
        }
    };
    std::vector<std::jthread> workers(
        std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, levels.size()));
    std::ranges::generate(workers, [&] { return std::jthread(work); });
    workers.clear();
    return levels;
}

Solution worst_of(const model::Project& project, const std::vector<LevelVerdict>& levels) {
    for (const Verdict verdict : {Verdict::impossible, Verdict::unknown}) {
        const auto worst =
            std::ranges::find(levels, verdict, [](auto& level) { return level.solution.verdict; });
        if (worst != levels.end()) {
            const int phase = static_cast<int>(worst - levels.begin());
            Solution solution = placed_in(worst->solution, phase, project.phase_count());
            if (levels.size() > 1) {
                solution.reason =
                    fmt::format("in phase {}, {}", project.phase(phase).name, solution.reason);
            }
            return solution;
        }
    }
    Solution sum{.verdict = Verdict::finishable, .shortest = true};
    for (const auto& [level, seconds] : levels) {
        sum.steps += level.steps;
        sum.frames += level.frames;
        sum.moves += level.moves;
        sum.pushes =
            level.pushes ? std::optional(sum.pushes.value_or(0) + *level.pushes) : std::nullopt;
        sum.reason = sum.shortest ? level.reason : sum.reason;
        sum.shortest = sum.shortest && level.shortest;
        std::ranges::copy(level.way, std::back_inserter(sum.way));
        std::ranges::copy(level.trails, std::back_inserter(sum.trails));
    }
    return sum;
}

Result<formats::Replay> replay_through(const model::Project& project,
                                       const std::vector<LevelVerdict>& levels) {
    std::vector<Input> inputs;
    for (const LevelVerdict& level : levels) {
        std::ranges::copy(runtime::inputs_of(level.solution.replay), std::back_inserter(inputs));
        if (std::ssize(inputs) > formats::frames_per_replay) {
            return fail("the levels together are longer than a replay can be; write one for each "
                        "with --phase");
        }
    }
    return compile::game_to_check(project).and_then(
        [&](const compile::PlayableGame& playable) -> Result<formats::Replay> {
            formats::Replay replay = runtime::record(playable.game, {}, inputs);
            if (replay.outcome != runtime::Outcome::won) {
                return fail("the runtime did not win the levels one after another; write a replay "
                            "for each with --phase");
            }
            return replay;
        });
}

std::string length_text(const Solution& solution, int frame_rate) {
    return solution.pushes
               ? fmt::format("{} {}", *solution.pushes, *solution.pushes == 1 ? "push" : "pushes")
               : seconds_text(solution.frames, frame_rate);
}

std::string headline(const Solution& solution, int frame_rate) {
    if (solution.verdict == Verdict::finishable) {
        return "Finishable in " + length_text(solution, frame_rate);
    }
    return solution.verdict == Verdict::impossible ? "Impossible" : "Unknown";
}

std::string explanation(const Solution& solution) {
    if (solution.verdict != Verdict::finishable) {
        return solution.reason;
    }
    if (solution.pushes) {
        return fmt::format("{}; {}", counted(solution.steps, "move"),
                           solution.shortest ? "no solution has fewer pushes" : solution.reason);
    }
    if (!solution.trails.empty()) {
        return fmt::format("{}; {}", counted(solution.frames, "frame"),
                           solution.shortest ? "no faster win exists" : solution.reason);
    }
    const auto waits = std::ranges::count_if(solution.way, [](auto& at) { return at.wait > 0; });
    return fmt::format("{} and {} in {}; {}", counted(solution.steps, "step"),
                       waits == 0 ? "no waits" : counted(waits, "wait"),
                       counted(solution.frames, "frame"),
                       solution.shortest ? "no faster win exists" : solution.reason);
}

std::string assumed_rules(const model::Project& project) {
    if (!project.legend_guessed) {
        return {};
    }
    const PlayRules& play = project.settings->play;
    const KindEntry& entry = entry_of(play);
    std::string rules = fmt::format("the kind of game is {}", word_for(play.mode));
    if (entry.has_goal) {
        rules += fmt::format(", the goal is {}", word_for(play.goal));
    }
    if (entry.jump_arcs != nullptr) {
        rules += fmt::format(", a jump is {} high and {} long", counted(play.jump_height, "cell"),
                             play.jump_length);
    }
    return fmt::format("This assumes guessed rules: {}.", rules);
}

} // namespace phasewright::analysis
