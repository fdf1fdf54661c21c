#include "editor/analysis/solver/blame.h"

#include "editor/analysis/solver/traffic.h"
#include "editor/analysis/wording.h"
#include "runtime/modes/explore_rules.h"

#include <fmt/core.h>
#include <limits>

namespace phasewright::analysis {
namespace {

/// "the guards of wave left", for the waves that ever close a move from a cell.
std::optional<std::string> guards_at(const runtime::Game& game, const Quest& quest,
                                     Location place) {
    // The search has watched this traffic within its own allowance.
    const Allowance ample(60, std::numeric_limits<std::size_t>::max(), {});
    const runtime::Phase& phase = game.phases[place.phase];
    const auto only = quest.only_wave ? std::optional(quest.only_wave->wave) : std::nullopt;
    const std::optional<Traffic> traffic = Traffic::watch(game, phase, only, quest.horizon, ample);
    if (!traffic || traffic->at(place.at) == nullptr) {
        return std::nullopt;
    }
    const CellTraffic& cell = *traffic->at(place.at);
    std::vector<std::string> names;
    for (Move move = standing; move >= 0 && names.empty(); --move) {
        for (const Closures& closures : cell.moves[move]) {
            names.push_back(phase.table.table().waves[closures.wave()]);
        }
    }
    return fmt::format("the guards of {} {}", names.size() == 1 ? "wave" : "waves",
                       spoken_list(names));
}

/// Finds where the way that would lead to the target with no sprites leaves what was visited.
std::optional<Obstacle> blame_guards(const runtime::Game& game, const Quest& quest,
                                     const Visited& visited, const std::vector<Location>& way) {
    const auto beyond = std::ranges::find_if_not(way, [&](auto at) { return visited.has(at); });
    if (beyond == way.begin() || beyond == way.end()) {
        return std::nullopt;
    }
    const runtime::Spot* spot = game.phases[beyond->phase].spot_at(beyond->at);
    if (spot != nullptr && spot->locks != 0) {
        return std::nullopt;
    }
    for (const Location place : {*beyond, *std::prev(beyond)}) {
        if (const auto guards = guards_at(game, quest, place)) {
            const std::string where = location_text(game, place);
            return Obstacle{fmt::format("{} close the corridor at {}", *guards, where), place};
        }
    }
    return std::nullopt;
}

/// What is wanting, and then the keys that were not got to, since a door may be in the way.
std::vector<Location> targets_missed(const runtime::Game& game, const Visited& visited) {
    std::vector<Location> targets = wanting_for_goal(game, visited).value_or(Wanting{}).places;
    for (const Location pickup : game.pickups) {
        if (game.phases[pickup.phase].spot_at(pickup.at)->keys != 0 && !visited.has(pickup)) {
            targets.push_back(pickup);
        }
    }
    return targets;
}

} // namespace

Obstacle blame(const runtime::Game& game, const Quest& quest, const Visited& visited) {
    const Reach reach(game, quest.first_phase);
    if (const auto wanting = wanting_for_goal(game, reach.visited())) {
        return fixed_obstacle(game, quest.first_phase, reach, *wanting);
    }
    if (game.rules().goal == Goal::survive) {
        return {"the sprites catch the player on every cell before the time is up; paint a cell "
                "that they pass by"};
    }
    for (const Location target : targets_missed(game, visited)) {
        if (!reach.visited().has(target)) {
            continue;
        }
        if (auto guards = blame_guards(game, quest, visited, reach.way_to(target))) {
            return *guards;
        }
    }
    return {"all that the goal needs can be reached, but not in one run: from some key or item "
            "there is no way on; look for stairs with no way back, or guards that shut the player "
            "in"};
}

std::vector<std::string> waves_hitting(const runtime::Phase& phase, const runtime::Box& player,
                                       int last) {
    std::vector<std::string> names;
    for (auto state = phase.table.at(0); state.frame <= last; phase.table.advance(state)) {
        for (const runtime::Sprite& sprite : state.sprites) {
            if (!runtime::touches_sprite(phase, {&sprite, 1}, player)) {
                continue;
            }
            const std::string& name = phase.table.table().waves[sprite.wave];
            if (std::ranges::find(names, name) == names.end()) {
                names.push_back(name);
            }
        }
    }
    return names;
}

} // namespace phasewright::analysis
