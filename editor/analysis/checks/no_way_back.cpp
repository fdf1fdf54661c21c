#include "editor/analysis/checks/finders.h"
#include "editor/analysis/checks/fixes.h"

#include <set>

namespace phasewright::analysis {
namespace {

bool leads_back(Survey& survey, int from, int to) {
    if (std::ranges::count(survey.phases_after(to), from) > 0) {
        return true;
    }
    std::vector<bool> reached(survey.project().phases.size());
    survey.mark_phases_from(to, reached);
    return reached[from];
}

} // namespace

void find_no_way_back(Survey& survey, Problems& found) {
    // Floors that no run gets to have a check of their own.
    std::vector<bool> visited(survey.project().phases.size());
    for (int phase = 0; phase < survey.project().phase_count(); ++phase) {
        if (phase == 0 || survey.count(phase, Role::start) > 0) {
            survey.mark_phases_from(phase, visited);
        }
    }
    std::set<std::pair<int, int>> seen;
    for (const PlacedThing& stairs : survey.things()) {
        if (!survey.explores() || !is_stairs(stairs.role) || !visited[stairs.phase]) {
            continue;
        }
        const auto to = survey.links().destination(stairs.phase, stairs);
        if (!to || !seen.emplace(stairs.phase, to->phase).second ||
            leads_back(survey, stairs.phase, to->phase)) {
            continue;
        }
        found.push_back(
            {spot_of(stairs),
             fmt::format("the stairs at {} lead to phase {}, which has no way back; put stairs "
                         "there that return",
                         cell_text(stairs.at), survey.project().phase(to->phase).name)});
        if (to->phase == stairs.phase + 1 && survey.count(to->phase, Role::stairs_up) == 0) {
            found.back().fix = placing("Place stairs up", to->phase, Role::stairs_up);
        }
    }
}

} // namespace phasewright::analysis
