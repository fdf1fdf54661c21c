#include "editor/analysis/checks/finders.h"
#include "editor/analysis/checks/fixes.h"

#include <cstdlib>

namespace phasewright::analysis {

void find_stairs_count(Survey& survey, Problems& found) {
    const model::Project& project = survey.project();
    const auto hold_to = [&](std::optional<int> rule, int phase, Role role, std::string_view noun) {
        const int count = survey.count(phase, role);
        if (!rule || count == *rule) {
            return;
        }
        found.push_back({{phase},
                         fmt::format("phase {} has {} {}, and the project's rule is {}; {} {}",
                                     project.phase(phase).name, count, noun, *rule,
                                     count < *rule ? "add" : "delete", std::abs(count - *rule))});
        if (count < *rule) {
            found.back().fix = placing(fmt::format("Place {}", noun), phase, role, *rule);
        }
    };
    const model::CheckSettings& rules = project.settings->checks;
    for (int phase = 0; phase + 1 < project.phase_count(); ++phase) {
        hold_to(rules.stairs_down, phase, Role::stairs_down, "stairs down");
        hold_to(rules.stairs_up, phase + 1, Role::stairs_up, "stairs up");
    }
}

} // namespace phasewright::analysis
