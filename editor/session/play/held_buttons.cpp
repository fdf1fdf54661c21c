#include "editor/session/play/held_buttons.h"

namespace phasewright::session {

void HeldButtons::press(const std::string& holder, phasewright::Button button) {
    held_[holder] = button;
    controls_.press(button);
}

void HeldButtons::release(const std::string& holder) {
    const auto released = held_.extract(holder);
    const auto holds_it_too = [&](const auto& other) { return other.second == released.mapped(); };
    if (released && std::ranges::none_of(held_, holds_it_too)) {
        controls_.release(released.mapped());
    }
}

void HeldButtons::forget_taps() {
    controls_.clear();
    for (const auto& [holder, button] : held_) {
        controls_.press(button);
    }
}

} // namespace phasewright::session
