#include "editor/analysis/checks/finders.h"

namespace phasewright::analysis {

void find_unplayable(Survey& survey, Problems& found) {
    if (!survey.playable()) {
        found.push_back({.message = survey.playable().error().message});
    }
}

} // namespace phasewright::analysis
