// The colours, fonts and scale of the interface.
#pragma once

#include "formats/colour.h"

#include <imgui.h>

namespace phasewright::ui {

namespace colour {

/// Behind the canvas, and in wells such as text boxes and charts.
inline constexpr ImU32 well = IM_COL32(21, 24, 31, 255);
inline constexpr ImU32 panel = IM_COL32(32, 36, 46, 255);
/// Menus, dialogs and cards.
inline constexpr ImU32 raised = IM_COL32(40, 45, 58, 255);
inline constexpr ImU32 control = IM_COL32(53, 59, 76, 255);
inline constexpr ImU32 hover = IM_COL32(66, 74, 95, 255);
inline constexpr ImU32 edge = IM_COL32(14, 16, 21, 255);
inline constexpr ImU32 text = IM_COL32(226, 230, 239, 255);
inline constexpr ImU32 dim = IM_COL32(150, 159, 180, 255);
inline constexpr ImU32 accent = IM_COL32(112, 162, 255, 255);
/// Behind the chosen row of a list, or a button that is on.
inline constexpr ImU32 chosen = IM_COL32(53, 76, 122, 255);
inline constexpr ImU32 good = IM_COL32(110, 212, 150, 255);
inline constexpr ImU32 warning = IM_COL32(244, 192, 96, 255);
inline constexpr ImU32 error = IM_COL32(255, 122, 122, 255);

} // namespace colour

constexpr ImU32 packed(Colour colour) {
    return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}
/// The colour with its alpha multiplied.
constexpr ImU32 faded(ImU32 colour, float opacity) {
    const auto alpha = static_cast<ImU32>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity);
    return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

/// Only `text` and `bold` have the icons.
enum class Font { text, bold, small, title, mono };
ImFont* font_of(Font font);
float size_of(Font font);

/// A length given for a screen at 100%, in whole pixels of this one.
float px(float length);
inline ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

/// Loads the fonts and sets ImGui's style. Call it between frames.
void apply_theme(float scale);

} // namespace phasewright::ui
