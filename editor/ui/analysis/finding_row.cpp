#include "editor/ui/analysis/finding_row.h"

#include "editor/ui/base/draw.h"
#include "editor/ui/base/scope.h"
#include "editor/ui/base/widgets.h"

#include <algorithm>

namespace phasewright::ui {

bool draw_finding_row(const FindingRow& row) {
    const float line = ImGui::GetFrameHeight();
    const float padding = ImGui::GetStyle().FramePadding.y;
    Rect text = free_rect();
    const ImVec2 corner = text.min;
    text.max.y = text.min.y + line;
    const Rect icon = text.cut_left(px(30));
    const Rect buttons = text.cut_right(row.buttons_width);
    const float detail_width = std::min(measure(row.detail, Font::small).x, text.width() / 4);
    const Rect detail = text.cut_right(detail_width + px(10));
    const float wrap = std::max(px(80), text.width() - px(10));
    const float height =
        ImGui::CalcTextSize(row.text.c_str(), nullptr, false, wrap).y + 2 * padding;

    const Scope whole = group();
    const bool clicked = list_row("row", false, std::max(line, height));
    tooltip(row.tip);
    if (ImGui::IsItemVisible()) {
        draw_icon(icon.centre(), row.icon, row.colour);
        draw_text_in(detail, row.detail, colour::dim, Font::small);
        ImGui::SetCursorScreenPos({text.min.x, corner.y + padding});
        paragraph(row.text, colour::text, wrap);
        ImGui::SetCursorScreenPos(buttons.min);
        row.buttons();
    }
    return clicked;
}

} // namespace phasewright::ui
