// How a control that changes with time alone gets its next frame from a window that waits on
// events.
#pragma once

#include <optional>

namespace phasewright::ui {

/// Asks for another frame within this many seconds.
void redraw_in(double seconds);
/// The shortest wait asked for since the last call.
std::optional<double> take_redraw_request();

} // namespace phasewright::ui
