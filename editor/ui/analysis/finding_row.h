// One row of the Problems tab: an icon, a sentence that wraps, and buttons at the right.
#pragma once

#include <functional>
#include <imgui.h>
#include <string>

namespace phasewright::ui {

struct FindingRow {
    const char* icon = "";
    ImU32 colour = 0;
    std::string text;
    /// Dimmed, before the buttons.
    std::string detail;
    std::string tip;
    float buttons_width = 0;
    std::function<void()> buttons;
};

/// Returns whether the row itself was clicked.
bool draw_finding_row(const FindingRow& row);

} // namespace phasewright::ui
