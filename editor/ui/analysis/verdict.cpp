#include "editor/ui/analysis/verdict.h"

#include "editor/analysis/kinds/kind_entry.h"
#include "editor/analysis/solve_project.h"
#include "editor/ui/analysis/finding_row.h"
#include "editor/ui/base/icons.h"
#include "editor/ui/base/scope.h"
#include "editor/ui/base/widgets.h"
#include "editor/ui/shell/action_widgets.h"

#include <array>
#include <fmt/core.h>

namespace phasewright::ui {
namespace {

using analysis::Verdict;

struct VerdictLook {
    VerdictMark mark;
    std::string headline = "Searching…";
    std::string sentence = "Searching for a way to finish the game…";
};

VerdictLook look_of_verdict(const session::Analysis& analysis) {
    const analysis::Solution* solution = analysis.solution();
    if (solution == nullptr) {
        return {};
    }
    const model::Project& project = analysis.solved();
    VerdictLook look{analysis.solving() ? VerdictMark{} : mark_of(solution->verdict, project)};
    look.headline = headline(*solution, project.settings->play.frame_rate);
    const int first = analysis.first_phase();
    look.sentence =
        fmt::format("{}{}: {}.", look.headline,
                    first > 0 && !analysis.in_levels() ? " from " + project.phase(first).name : "",
                    explanation(*solution));
    if (project.legend_guessed) {
        look.sentence += ' ' + analysis::assumed_rules(project);
        if (solution->verdict == Verdict::impossible && !analysis.solving()) {
            look.headline += " by guessed rules";
        }
    }
    // Another game's levels, or a level just begun, lack these and are not wrong for it.
    for (const auto& [check, lack] :
         {std::pair{"no-start", "No start yet"}, {"no-goal", "No goal yet"}}) {
        const auto says_so = [&, id = check](const analysis::Problem& problem) {
            return problem.check == id && (!analysis.in_levels() || problem.site.phase == first);
        };
        if (solution->verdict != Verdict::finishable &&
            std::ranges::any_of(analysis.problems(), says_so)) {
            return {{icon::help, colour::dim}, lack, look.sentence};
        }
    }
    return look;
}

bool has_verdict(const Shell& shell) {
    const PlayRules& rules = shell.session.project().settings->play;
    return analysis::entry_of(rules).has_end(rules);
}

} // namespace

VerdictMark mark_of(Verdict verdict, const model::Project& project) {
    constexpr std::array<VerdictMark, 3> marks{
        {{icon::success, colour::good}, {icon::ban, colour::error}, {icon::help, colour::warning}}};
    const bool is_doubted = verdict == Verdict::impossible && project.legend_guessed;
    return marks[static_cast<std::size_t>(is_doubted ? Verdict::unknown : verdict)];
}

void draw_verdict_button(Shell& shell, session::Analysis& analysis) {
    if (!has_verdict(shell)) {
        return;
    }
    const VerdictLook look = look_of_verdict(analysis);
    const std::string text = fmt::format("{}  {}", look.mark.icon, look.headline);

    bool pressed = false;
    {
        const Scope rest = with_colour(ImGuiCol_Button, analysis.shows_path() ? colour::chosen : 0);
        const Scope ink = with_colour(ImGuiCol_Text, look.mark.colour);
        pressed = ImGui::Button((text + "###verdict").c_str());
    }
    tooltip(fmt::format("{}\nClick to {} the path on the canvas.", look.sentence,
                        analysis.shows_path() ? "hide" : "see"),
            shell.session.actions().key_of("analysis.path"));
    if (analysis.solution() != nullptr && !analysis.solving()) {
        identify(fmt::format("verdict.{}", word_for(analysis.solution()->verdict)));
    }
    if (pressed) {
        shell.session.run("analysis.path");
        shell.open_tab = analysis.shows_path() ? problems_tab_id : shell.open_tab;
    }
    ImGui::SameLine(0, px(2));
    action_icon(shell.session, "analysis.watch", icon::film);
}

void draw_verdict_row(Shell& shell, session::Analysis& analysis) {
    if (!has_verdict(shell)) {
        return;
    }
    const VerdictLook look = look_of_verdict(analysis);
    const analysis::Solution* solution = analysis.solution();
    const bool has_win = solution != nullptr && solution->verdict == Verdict::finishable;
    const std::string watch = fmt::format("{}  Watch solution", icon::film);
    const Scope id = with_id("verdict");
    const bool clicked = draw_finding_row({
        .icon = look.mark.icon,
        .colour = look.mark.colour,
        .text = look.sentence,
        .tip = "What the solver found. Click to see or hide it on the canvas.",
        .buttons_width = has_win ? button_width(watch) : 0,
        .buttons =
            [&] {
                if (has_win) {
                    action_button(shell.session, "analysis.watch", watch, button_width(watch));
                } else {
                    ImGui::Dummy({});
                }
            },
    });
    if (clicked) {
        shell.session.run("analysis.path");
    }
}

} // namespace phasewright::ui
