#include "editor/session/play/gamepad.h"

namespace phasewright::session {
namespace {

/// How far the stick must lean to press a direction.
constexpr double stick_threshold = 0.5;
/// A direction that is held counts as leaning so much further.
constexpr double stick_preference = 0.15;

constexpr std::array<std::pair<PadButton, Control>, 9> pad_controls{{
    {PadButton::up, Control::up},
    {PadButton::right, Control::right},
    {PadButton::down, Control::down},
    {PadButton::left, Control::left},
    {PadButton::a, Control::fire},
    {PadButton::x, Control::fire},
    {PadButton::b, Control::take_back},
    {PadButton::start, Control::pause},
    {PadButton::back, Control::restart},
}};

} // namespace

HeldControls controls_of(const Gamepad& pad, HeldControls before, bool diagonals) {
    std::array<double, four_steps.size()> leans{};
    for (std::size_t i = 0; i < leans.size(); ++i) {
        leans[i] = pad.stick.x * four_steps[i].x + pad.stick.y * four_steps[i].y +
                   (before[i] ? stick_preference : 0);
    }
    const double* strongest = &*std::ranges::max_element(leans);
    HeldControls held;
    for (std::size_t i = 0; i < leans.size(); ++i) {
        held[i] = leans[i] >= stick_threshold && (diagonals || &leans[i] == strongest);
    }
    for (const auto& [button, control] : pad_controls) {
        if (pad.buttons[static_cast<std::size_t>(button)]) {
            held.set(static_cast<std::size_t>(control));
        }
    }
    return held;
}

} // namespace phasewright::session
