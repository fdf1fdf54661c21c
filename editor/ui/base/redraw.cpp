#include "editor/ui/base/redraw.h"

#include <algorithm>
#include <utility>

namespace phasewright::ui {

namespace {
std::optional<double> requested_redraw;
} // namespace

void redraw_in(double seconds) {
    requested_redraw = std::min(seconds, requested_redraw.value_or(seconds));
}

std::optional<double> take_redraw_request() {
    return std::exchange(requested_redraw, std::nullopt);
}

} // namespace phasewright::ui
