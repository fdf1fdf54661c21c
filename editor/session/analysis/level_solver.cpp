#include "editor/session/analysis/level_solver.h"

#include "editor/analysis/kinds/kind_entry.h"
#include "editor/analysis/solve_project.h"
#include "runtime/kinds/kind.h"

#include <utility>

namespace phasewright::session {
namespace {

constexpr double short_search_seconds = 0.25;
constexpr double longer_search_seconds = 3;

/// New tiles and other pictures make no difference to play.
bool has_same_rules(const model::Project& before, const model::Project& after) {
    const auto rules_of = [](const model::Project& project) {
        const model::Settings& settings = *project.settings;
        return std::tie(settings.play, settings.tile_size, settings.timing, project.legend->empty,
                        project.numbered);
    };
    const auto meaning_of = [](const model::Tile& tile) {
        return std::tie(tile.role, tile.group, tile.under, tile.in_grid, tile.script,
                        tile.behaviour, tile.fields);
    };
    const std::vector<model::Tile>& old = before.legend->tiles;
    const std::vector<model::Tile>& now = after.legend->tiles;
    // A script may name any tile by its glyph.
    if (std::ranges::any_of(now, &model::Tile::has_rule) &&
        (before.scripts != after.scripts ||
         !std::ranges::equal(old, now, {}, &model::Tile::glyph, &model::Tile::glyph))) {
        return false;
    }
    return rules_of(before) == rules_of(after) && old.size() <= now.size() &&
           std::ranges::equal(old, std::span(now).first(old.size()), {}, meaning_of, meaning_of);
}

/// A save gives each phase new text, and changes none of this.
bool plays_the_same(const model::Phase& a, const model::Phase& b) {
    const auto cells_of = [](const model::Layer& layer) {
        return std::tie(layer.grid, layer.empty);
    };
    return std::ranges::equal(a.layers, b.layers, {}, cells_of, cells_of) &&
           std::tie(a.entries, a.zones, a.routes, a.waves) ==
               std::tie(b.entries, b.zones, b.routes, b.waves);
}

} // namespace

void LevelSolver::clear() {
    on_screen_job_.cancel();
    others_job_.cancel();
    revision_ = 0;
    project_ = {};
    levels_.clear();
}

LevelSolver::SharedSolution LevelSolver::solution(int phase) const {
    if (revision_ != session_.revision() || phase >= std::ssize(levels_)) {
        return nullptr;
    }
    const SharedSolution& found = levels_[phase].solution;
    return found && found->verdict == analysis::Verdict::unknown && seconds_for(phase) > 0 ? nullptr
                                                                                           : found;
}

void LevelSolver::follow_edits() {
    const model::Project& now = session_.committed();
    std::map<std::string_view, int> old_places;
    for (int phase = 0; phase < std::ssize(levels_); ++phase) {
        old_places[project_.phase(phase).name] = phase;
    }
    if (!has_same_rules(project_, now)) {
        old_places.clear();
    }
    const PlayRules& rules = now.settings->play;
    std::vector<Level> levels(runtime::in_levels(rules) && analysis::entry_of(rules).has_end(rules)
                                  ? now.phases.size()
                                  : 0);
    for (int phase = 0; phase < std::ssize(levels); ++phase) {
        const auto old = old_places.find(now.phase(phase).name);
        if (old != old_places.end() &&
            plays_the_same(project_.phase(old->second), now.phase(phase))) {
            levels[phase] = levels_[old->second];
        }
    }
    clear();
    levels_ = std::move(levels);
    project_ = now;
    revision_ = session_.revision();
}

double LevelSolver::seconds_for(int phase) const {
    const Level& level = levels_[phase];
    if (!level.solution) {
        return short_search_seconds;
    }
    const bool is_open = level.solution->verdict == analysis::Verdict::unknown;
    const double wanted = phase == on_screen_ ? analysis::SolveOptions{}.seconds
                                              : (is_open ? longer_search_seconds : 0);
    return level.solution->limited && wanted > level.seconds ? wanted : 0;
}

void LevelSolver::update() {
    if (revision_ != session_.revision()) {
        follow_edits();
    }
    if (levels_.empty()) {
        return;
    }
    const int phase = std::min(session_.phase_index(), project_.phase_count() - 1);
    if (std::exchange(on_screen_, phase) != phase) {
        on_screen_job_.cancel();
    }
    if (!on_screen_job_.running() && seconds_for(phase) > 0) {
        start(on_screen_job_, {phase}, seconds_for(phase));
    }
    for (const double seconds : {short_search_seconds, longer_search_seconds}) {
        std::vector<int> waiting;
        for (int other = 0; other < std::ssize(levels_) && !others_job_.running(); ++other) {
            if (other != phase && seconds_for(other) == seconds) {
                waiting.push_back(other);
            }
        }
        if (!waiting.empty()) {
            start(others_job_, std::move(waiting), seconds);
        }
    }
}

/// The job ends after a part of the phases, so that their verdicts are shown as they come.
void LevelSolver::start(Job& job, std::vector<int> phases, double seconds) {
    job.start([this, project = project_, phases = std::move(phases),
               seconds](const std::stop_token& stop) {
        const analysis::Allowance batch(short_search_seconds, 0, stop);
        std::map<int, Level> done;
        for (auto phase = phases.begin();
             phase != phases.end() && (done.empty() || batch.has_time()); ++phase) {
            done[*phase] = {std::make_shared<const analysis::Solution>(analysis::solve_level(
                                project, *phase, {.seconds = seconds, .stop = stop})),
                            seconds};
        }
        return [this, done] {
            for (const auto& [phase, level] : done) {
                if (level.seconds > levels_[phase].seconds) {
                    levels_[phase] = level;
                }
            }
        };
    });
}

} // namespace phasewright::session
