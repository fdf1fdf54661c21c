#include "editor/ui/analysis/problems_tab.h"

#include "editor/analysis/checks/script_error.h"
#include "editor/analysis/wording.h"
#include "editor/ui/analysis/finding_row.h"
#include "editor/ui/analysis/verdict.h"
#include "editor/ui/base/icons.h"
#include "editor/ui/base/scope.h"
#include "editor/ui/base/widgets.h"
#include "editor/ui/shell/action_widgets.h"

#include <algorithm>
#include <fmt/core.h>

namespace phasewright::ui {
namespace {

std::string problems_summary(const session::Analysis& analysis) {
    const analysis::Problems& problems = analysis.problems();
    if (problems.empty()) {
        return analysis.checked().phases.empty() ? "Checking…" : "No problems";
    }
    const auto errors = std::ranges::count(problems, Severity::error, &analysis::Problem::severity);
    const std::string warnings = model::counted(problems.size() - errors, "warning");
    return errors == 0 ? warnings
                       : fmt::format("{}, {}", model::counted(errors, "error"), warnings);
}

void draw_problems_toolbar(Shell& shell, const session::Analysis& analysis) {
    session::Session& session = shell.session;
    label("Show", colour::dim);
    for (const auto& [id, text] : {std::pair{"analysis.path", "Path"},
                                   {"analysis.distance", "Distance"},
                                   {"analysis.reach", "Out of reach"},
                                   {"analysis.danger", "Danger"}}) {
        ImGui::SameLine(0, px(4));
        action_button(session, id, text);
    }
    const std::string fix_all = fmt::format("{}  Fix all", icon::wrench);
    const std::string checks = fmt::format("{}  Checks…", icon::sliders);
    const std::string summary = problems_summary(analysis);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float buttons = button_width(fix_all) + gap + button_width(checks);
    const float labelled = ImGui::CalcTextSize(summary.c_str()).x + gap + buttons;
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x >= labelled) {
        align_right(labelled);
        label(summary, colour::dim);
        ImGui::SameLine();
    } else if (ImGui::GetContentRegionAvail().x < buttons) {
        ImGui::NewLine();
    }
    action_button(session, "analysis.fix_all", fix_all, button_width(fix_all));
    ImGui::SameLine();
    action_button(session, "analysis.checks", checks, button_width(checks));
}

void draw_problem_buttons(session::Analysis& analysis, const analysis::Problem& problem) {
    if (const auto& fix = problem.fix) {
        const std::string tip = fix->deletes
                                    ? "This deletes something that you made. Undo restores it."
                                    : "Fix it, as one undo step.";
        if (button(fix->label, tip, button_width(fix->label))) {
            analysis.fix(problem);
        }
        identify("fix." + problem.check);
        ImGui::SameLine(0, px(2));
    }
    const std::string tip =
        fmt::format("Turn the check \"{}\" off for this project.", problem.check);
    if (icon_button(icon::hidden, tip)) {
        analysis.turn_check(problem.check, false);
    }
}

/// The script that the problem is an error in, or nothing.
std::string script_of(const model::Project& project, const analysis::Problem& problem) {
    return problem.check == analysis::script_error_check && problem.site.tile
               ? (*project.legend)[*problem.site.tile].script
               : "";
}

void draw_problem(session::Session& session, session::Analysis& analysis,
                  const analysis::Problem& problem) {
    const model::Project& project = analysis.checked();
    const bool names_phase = problem.site.phase && project.phase_count() > 1;
    const std::string script = script_of(project, problem);
    const char* const edit = "Edit Script";
    const std::string line =
        problem.place.line > 0 ? fmt::format(", line {}", problem.place.line) : "";
    const float fix_width = problem.fix ? button_width(problem.fix->label) + px(2) : 0;
    const bool clicked = draw_finding_row({
        .icon = icon_of(problem.severity),
        .colour = colour_of(problem.severity),
        .text = script.empty() ? analysis::as_sentence(problem.message)
                               : fmt::format("{}{}: {}.", script, line, problem.message),
        .detail = names_phase ? project.phase(*problem.site.phase).name : "",
        .tip = problem.site.phase || problem.site.tile ? "Click to go there." : "",
        .buttons_width = script.empty() ? fix_width + ImGui::GetFrameHeight() : button_width(edit),
        .buttons =
            [&] {
                if (script.empty()) {
                    return draw_problem_buttons(analysis, problem);
                }
                identify_row("problem.edit_script");
                if (button(edit, "Open the script in your text editor.", button_width(edit))) {
                    analysis.go_to(problem.site);
                    session.run("script.edit");
                }
            },
    });
    if (clicked) {
        analysis.go_to(problem.site);
    }
}

} // namespace

void draw_problems_tab(Shell& shell, session::Analysis& analysis) {
    draw_problems_toolbar(shell, analysis);
    const Scope list = child("problems");
    const Scope close_rows = with_style(ImGuiStyleVar_ItemSpacing, px(6, 2));
    draw_verdict_row(shell, analysis);
    int row = 0;
    for (const analysis::Problem& problem : analysis.problems()) {
        const Scope id = with_id(row++);
        draw_problem(shell.session, analysis, problem);
    }
    if (analysis.problems().empty() && !analysis.checked().phases.empty()) {
        empty_state(icon::check, "The checks find nothing wrong. They run again after every edit.");
    }
}

} // namespace phasewright::ui
