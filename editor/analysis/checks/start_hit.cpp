#include "editor/analysis/checks/finders.h"
#include "editor/analysis/solver/blame.h"
#include "runtime/step.h"

#include <set>

namespace phasewright::analysis {
namespace {

/// The cells on which a phase's clock starts: its start, and where stairs put the player.
std::set<std::pair<int, Cell>> entrances_of(const runtime::Game& game) {
    std::set<std::pair<int, Cell>> entrances;
    for (int phase = 0; phase < std::ssize(game.phases); ++phase) {
        if (has_start(game.phases[phase])) {
            entrances.emplace(phase, game.phases[phase].start);
        }
        for (const runtime::Spot& spot : game.phases[phase].spots) {
            if (spot.stairs_to && game.rules().mode == Mode::explore) {
                entrances.emplace(spot.stairs_to->phase, spot.stairs_to->at);
            }
        }
    }
    return entrances;
}

} // namespace

void find_start_hit(Survey& survey, Problems& found) {
    const runtime::Game* game = survey.game();
    if (game == nullptr) {
        return;
    }
    for (const auto& [index, cell] : entrances_of(*game)) {
        const runtime::Phase& phase = game->phases[index];
        if (phase.table.slots() == 0) {
            continue;
        }
        const runtime::Box player =
            runtime::player_box(*game, runtime::begin(*game, {index, cell}));
        const bool is_start = cell == phase.start && phase.start_kind == runtime::StartKind::placed;
        // It takes the frames of one step to get off the cell.
        for (const std::string& wave : waves_hitting(phase, player, game->rules().step_frames)) {
            found.push_back({{.phase = index, .cell = cell, .wave = wave},
                             fmt::format("wave '{}' hits the {} at {} before the player can move "
                                         "away; start it later, or move its route",
                                         wave, is_start ? "start" : "landing", cell_text(cell))});
        }
    }
}

} // namespace phasewright::analysis
