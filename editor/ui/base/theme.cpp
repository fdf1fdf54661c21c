#include "editor/ui/base/theme.h"

#include "editor/system/folders.h"
#include "editor/ui/base/imgui_compat.h"
#include "formats/core/file.h"

#include <array>
#include <cmath>
#include <cstring>
#include <utility>

namespace phasewright::ui {

namespace {

// Pairs of first and last character: Latin, Cyrillic and the usual signs.
constexpr std::array<ImWchar, 15> letter_ranges{0x20,   0x17F,  0x400,  0x45F,  0x490,
                                                0x491,  0x2010, 0x2026, 0x2190, 0x2195,
                                                0x2212, 0x2212, 0xFFFD, 0xFFFD, 0};
// What text-mode games draw with: Greek, mathematics, boxes, blocks, shapes and card suits.
constexpr std::array<ImWchar, 11> symbol_ranges{0x391,  0x3C9,  0x2219, 0x2265, 0x2302, 0x2321,
                                                0x2500, 0x25D9, 0x2605, 0x266C, 0};
constexpr std::array<ImWchar, 3> icon_ranges{0xF000, 0xF2FF, 0};

constexpr std::array<float, 5> font_sizes{16, 16, 14, 26, 15};

std::array<ImFont*, font_sizes.size()> loaded_fonts{};
float theme_scale = 1;

using system::FontFile;

ImFont* load_font(FontFile file, float size, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.MergeMode = merge;
    config.OversampleH = merge ? 1 : 2;
    config.RasterizerMultiply = 1.15F;
    // On Windows, ImGui itself cannot open a path that is not ASCII.
    const std::string bytes = formats::read_file(system::font_path(file)).value_or("");
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        std::memcpy(IM_ALLOC(bytes.size()), bytes.data(), bytes.size()),
        static_cast<int>(bytes.size()), size, &config, ranges);
}

void load_fonts() {
    ImGui::GetIO().Fonts->Clear();
    const auto load = [](Font font, FontFile file) {
        loaded_fonts[static_cast<std::size_t>(font)] =
            load_font(file, size_of(font), letter_ranges.data(), false);
    };
    const float icon_size = px(14);
    load(Font::text, FontFile::text);
    load_font(FontFile::icons, icon_size, icon_ranges.data(), true);
    load_font(FontFile::mono, size_of(Font::mono), symbol_ranges.data(), true);
    load(Font::bold, FontFile::bold);
    load_font(FontFile::icons, icon_size, icon_ranges.data(), true);
    load(Font::small, FontFile::text);
    load(Font::title, FontFile::bold);
    load(Font::mono, FontFile::mono);
    load_font(FontFile::mono, size_of(Font::mono), symbol_ranges.data(), true);
    compat::fonts_changed();
}

void set_colours(ImGuiStyle& style) {
    constexpr ImU32 none = 0;
    const std::initializer_list<std::pair<ImGuiCol, ImU32>> colours{
        {ImGuiCol_Text, colour::text},
        {ImGuiCol_TextDisabled, colour::dim},
        {ImGuiCol_TextSelectedBg, faded(colour::accent, 0.4F)},
        {ImGuiCol_WindowBg, colour::raised},
        {ImGuiCol_ChildBg, none},
        {ImGuiCol_PopupBg, colour::raised},
        {ImGuiCol_MenuBarBg, none},
        {ImGuiCol_Border, colour::hover},
        {ImGuiCol_FrameBg, colour::well},
        {ImGuiCol_FrameBgHovered, colour::edge},
        {ImGuiCol_FrameBgActive, colour::edge},
        {ImGuiCol_Button, colour::control},
        {ImGuiCol_ButtonHovered, colour::hover},
        {ImGuiCol_ButtonActive, colour::chosen},
        {ImGuiCol_Header, colour::chosen},
        {ImGuiCol_HeaderHovered, colour::control},
        {ImGuiCol_HeaderActive, colour::chosen},
        {ImGuiCol_CheckMark, colour::accent},
        {ImGuiCol_SliderGrab, colour::chosen},
        {ImGuiCol_SliderGrabActive, colour::accent},
        {ImGuiCol_ScrollbarBg, none},
        {ImGuiCol_ScrollbarGrab, colour::hover},
        {ImGuiCol_ScrollbarGrabHovered, colour::dim},
        {ImGuiCol_ScrollbarGrabActive, colour::accent},
        {ImGuiCol_Separator, colour::control},
        {ImGuiCol_PlotHistogram, colour::accent},
        {ImGuiCol_TableHeaderBg, colour::raised},
        {ImGuiCol_TableBorderStrong, colour::control},
        {ImGuiCol_TableBorderLight, colour::control},
        {ImGuiCol_TableRowBgAlt, faded(colour::text, 0.03F)},
        {ImGuiCol_DragDropTarget, colour::accent},
        {ImGuiCol_ModalWindowDimBg, faded(colour::edge, 0.6F)},
    };
    for (const auto& [which, value] : colours) {
        style.Colors[which] = ImGui::ColorConvertU32ToFloat4(value);
    }
}

void set_metrics(ImGuiStyle& style) {
    style.WindowPadding = px(10, 8);
    style.FramePadding = px(8, 4);
    style.CellPadding = px(6, 2);
    style.ItemSpacing = px(6, 6);
    style.ItemInnerSpacing = px(6, 4);
    style.IndentSpacing = px(14);
    style.ScrollbarSize = px(10);
    style.GrabMinSize = px(10);
    style.WindowBorderSize = 1;
    style.WindowRounding = px(8);
    style.PopupRounding = px(6);
    style.ChildRounding = px(4);
    style.FrameRounding = px(4);
    style.GrabRounding = px(3);
    style.ScrollbarRounding = px(5);
    style.DisabledAlpha = 0.45F;
}

} // namespace

ImFont* font_of(Font font) {
    return loaded_fonts[static_cast<std::size_t>(font)];
}

float size_of(Font font) {
    return px(font_sizes[static_cast<std::size_t>(font)]);
}

float px(float length) {
    return std::round(length * theme_scale);
}

void apply_theme(float scale) {
    theme_scale = scale;
    load_fonts();
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    set_colours(style);
    set_metrics(style);
}

} // namespace phasewright::ui
