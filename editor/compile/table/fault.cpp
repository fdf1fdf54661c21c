#include "editor/compile/table/fault.h"

#include <algorithm>

namespace phasewright::compile {

bool leaves_wave_out(const model::Phase& phase, const Fault& fault) {
    if (fault.error.severity != Severity::error || fault.kind == FaultKind::budget) {
        return false;
    }
    if (fault.kind == FaultKind::route && fault.route) {
        const std::string& route = (*phase.routes)[*fault.route].name;
        return std::ranges::count(phase.waves, route, &model::Wave::route) > 0;
    }
    return !phase.waves.empty();
}

} // namespace phasewright::compile
