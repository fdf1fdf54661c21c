#include "editor/ui/export/export_panel.h"

#include "editor/pipeline/targets/code/code_page.h"
#include "editor/ui/base/fields.h"
#include "editor/ui/base/redraw.h"
#include "editor/ui/export/command_field.h"
#include "editor/ui/shell/action_widgets.h"

#include <fmt/core.h>

namespace phasewright::ui {
namespace {

constexpr int export_header_order = 30;
constexpr double progress_redraw_seconds = 0.1;

bool code_page_field(std::string& code_page) {
    const std::string before = code_page;
    if (const auto list = combo_field("Code page",
                                      "The encoding of Pascal and BASIC output: cp437 or cp866 "
                                      "for DOS, cp1251 or cp1252 for Windows.",
                                      before)) {
        for (const char* choice : pipeline::common_code_pages) {
            if (ImGui::Selectable(choice, choice == before)) {
                code_page = choice;
            }
        }
    }
    return code_page != before;
}

} // namespace

ExportPanel::ExportPanel(Shell& shell, session::Exporting& exporting)
    : session_(shell.session), exporting_(exporting), picture_(shell, exporting) {
    shell.header_items.emplace(export_header_order, [this] { draw_header_controls(); });
    shell.dialogs.emplace_back([this] { draw(); });
    shell.dialogs.emplace_back([this] { picture_.draw(); });
}

void ExportPanel::draw_header_controls() {
    if (exporting_.game_running()) {
        action_icon(session_, "export.stop_game", icon::stop);
        ImGui::SameLine(0, px(2));
    }
    const std::string text = std::string(icon::export_out) + "  Export";
    const std::optional<double> done = exporting_.progress();
    if (done) {
        const std::string percent = fmt::format("{:.0f}%", *done * 100);
        const Scope filled = with_colour(ImGuiCol_PlotHistogram, colour::chosen);
        ImGui::ProgressBar(static_cast<float>(*done), {button_width(text), 0}, percent.c_str());
        tooltip("How much of the export is done.");
        redraw_in(progress_redraw_seconds);
    } else {
        action_button(session_, "export.run", text);
    }
    ImGui::SameLine(0, px(2));
    action_icon(session_, done ? "export.cancel" : "export.panel",
                done ? icon::close : icon::sliders);
}

void ExportPanel::draw() {
    using Panel = session::Exporting::Panel;
    exporting_.panel() == Panel::targets ? dialog_.open() : dialog_.close();

    dialog_.draw("Export", {1120, 600}, [this] {
        const float above_buttons = -Dialog::buttons_height();
        const float width = std::min(px(330), ImGui::GetContentRegionAvail().x * 0.38F);
        bool changed = false;
        if (const auto form = child("form", {width, above_buttons})) {
            draw_targets();
            changed = draw_settings();
        }
        ImGui::SameLine(0, px(16));
        if (const auto preview = child("preview", {0, above_buttons})) {
            output_.draw(exporting_.preview());
        }
        draw_buttons(!changed);
        if (exporting_.panel() != Panel::targets) {
            dialog_.close();
        }
    });
    if (!dialog_.is_open() && exporting_.panel() == Panel::targets) {
        exporting_.show(Panel::none);
    }
}

void ExportPanel::draw_targets() {
    label("Targets", colour::dim);
    for (const pipeline::Target& target : pipeline::targets()) {
        bool chosen = std::ranges::count(exporting_.settings().targets, target.name) > 0;
        if (checkbox(std::string(target.label), std::string(target.summary), chosen)) {
            exporting_.choose_target(target.name, chosen);
        }
        identify(fmt::format("target.{}", target.name));
        ImGui::SameLine();
        align_right(measure(target.name).x + px(2));
        label(std::string(target.name), colour::dim);
        tooltip(fmt::format("phasec export --target {}", target.name));
    }
}

bool ExportPanel::draw_settings() {
    model::ExportSettings settings = exporting_.settings();
    ImGui::Spacing();
    label("Folder", colour::dim);
    std::string folder = exporting_.folder();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(4));
    if (text_field("##folder", "Where the files go. A relative path begins at the project file.",
                   folder)) {
        settings.folder = folder;
    }
    ImGui::SameLine(0, px(4));
    if (icon_button(icon::folder_open, "Choose the folder.")) {

        exporting_.browse_for_folder();
    }
    identify("export.folder");

    label("Your game", colour::dim);
    ImGui::SetNextItemWidth(-1);
    command_field(settings.run);

    ImGui::Spacing();
    code_page_field(settings.code_page);
    flag_field("Export on save", "Export each time that the project is saved.", settings.on_save);
    if (settings == exporting_.settings()) {
        return false;
    }
    // Exporting on save needs the folder that is shown to be the project's own.
    settings.folder = settings.on_save && settings.folder.empty() ? folder : settings.folder;
    exporting_.change_settings(settings);
    return true;
}

void ExportPanel::draw_buttons(bool takes_enter) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = px(84);
    const std::string run = "Export and Run";
    ImGui::Spacing();
    align_right(2 * (width + gap) + button_width(run));
    if (button("Close",
               session_.with_keys(
                   "Close this dialog ({dialog.close}). The options are saved with the project."),
               width)) {
        dialog_.close();
    }
    ImGui::SameLine();
    const Scope blocked = disabled_if(exporting_.settings().targets.empty());
    action_button(session_, "export.run_game", run);
    ImGui::SameLine();
    const bool pressed = primary_button(
        "Export",
        session_.with_keys("Write these files ({dialog.accept}). {export.run} repeats the export."),
        width);
    identify("dialog.accept");
    if (pressed || (takes_enter && dialog_.entered() && !exporting_.settings().targets.empty())) {
        session_.run("export.run");
    }
}

} // namespace phasewright::ui
