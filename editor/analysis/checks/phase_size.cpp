#include "editor/analysis/checks/finders.h"
#include "editor/model/edits/reshape.h"

namespace phasewright::analysis {

void find_phase_size(Survey& survey, Problems& found) {
    const std::optional<CellSize> rule = survey.project().settings->checks.phase_size;
    for (int phase = 0; rule && phase < survey.project().phase_count(); ++phase) {
        const model::Phase& level = survey.project().phase(phase);
        const CellSize size = level.size();
        if (size == *rule) {
            continue;
        }
        const auto resize = [phase,
                             change = model::resizing(size, *rule)](model::Project& project) {
            return model::reshape_phase(project, phase, change);
        };
        found.push_back(
            {{phase},
             fmt::format("phase {} is {}x{}, and the project's rule is {}x{}; resize it",
                         level.name, size.width, size.height, rule->width, rule->height),
             Fix{"Resize it", resize, size.width > rule->width || size.height > rule->height}});
    }
}

} // namespace phasewright::analysis
