#include "editor/ui/play/stage.h"

#include "editor/session/play/play_actions.h"
#include "editor/ui/base/scope.h"
#include "editor/ui/play/actors.h"
#include "editor/ui/play/hud.h"
#include "runtime/scene.h"

namespace phasewright::ui {

namespace {

/// The project's view. Without one it is the whole phase, unless that would be too small to play.
CellSize cells_on_stage(const Rect& area, const model::Settings& settings, CellSize phase) {
    const auto side = [](int wanted, int whole) {
        return wanted > 0 ? std::min(wanted, whole) : whole;
    };
    const CellSize cells{side(settings.play.view.width, phase.width),
                         side(settings.play.view.height, phase.height)};
    const ImVec2 cell = View::fitting(area, settings, cells).cell_size();
    const float longer = std::max(cell.x, cell.y);
    if (settings.play.view != CellSize{} || longer >= px(8)) {
        return cells;
    }
    const ImVec2 readable = cell * (px(24) / longer);
    return {std::clamp(static_cast<int>(area.width() / readable.x), 1, phase.width),
            std::clamp(static_cast<int>(area.height() / readable.y), 1, phase.height)};
}

} // namespace

float hud_height() {
    return px(28);
}

View Stage::follow_player(const Rect& area) const {
    const runtime::Game& game = play_.run()->game();
    const runtime::State& state = play_.run()->state();
    const runtime::Phase& phase = game.phases[state.phase];
    const model::Settings& settings = *play_.played().settings;
    const CellSize cells = cells_on_stage(area, settings, phase.size);
    const runtime::Box camera =
        runtime::camera_box(game, phase, runtime::camera_centre(game, state), cells);
    const Point middle =
        runtime::in_units({(camera.left + camera.right) / 2, (camera.top + camera.bottom) / 2});
    View view =
        View::centred(area, settings, middle, View::fitting_zoom(area.size(), settings, cells));
    view.area = Rect::centred(area.centre(),
                              rounded({view.cell_size().x * static_cast<float>(cells.width),
                                       view.cell_size().y * static_cast<float>(cells.height)}));
    return view;
}

void Stage::draw(Rect area) {
    const session::Run& run = *play_.run();
    ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, colour::edge);
    draw_hud(area.cut_top(hud_height()), play_, shell_.session.actions());
    const View view = follow_player(area.grown(-px(2)));
    shell_.graphics.set_frame(run.state().frame);
    scene_.draw(shell_.graphics, view, shell_.appearance.look(), *shell_.appearance.pictures(),
                scenery_.of(play_.played(), shell_.appearance.look(), run.game(), run.state()));
    {
        const Scope clip = with_clip(view.area);
        draw_changed_cells(shell_, view, run, false);
        draw_actors(shell_, view, run);
        if (session::shows_hit_boxes(shell_.session)) {
            draw_hit_boxes(view, run);
        }
    }
    const Rect player = on_screen(view, runtime::player_box(run.game(), run.state()));
    const bool is_player_low = player.centre().y > area.centre().y;
    if (play_.over() || play_.between_levels()) {
        draw_ending(area, play_, shell_.session.actions(), is_player_low);
    } else {
        draw_message(area, run, is_player_low);
    }
}

std::string Stage::hint() const {
    const session::Session& session = shell_.session;
    if (!play_.watching().empty()) {
        return session.with_keys("Watching a replay. {play.slower} and {play.faster} change the "
                                 "speed. {play.pause} pauses. {play.stop} stops.");
    }
    const runtime::PlayStyle& style = runtime::play_style(play_.run()->game());
    std::string keys = "Use {game.move} to move";
    if (style.action != nullptr) {
        keys += std::string(", and {game.fire} to ") + style.action;
    } else if (style.takes_back_moves) {
        keys += ", and {game.take_back} to take back a move";
    }
    return session.with_keys(
        keys +
        ". {phase.previous} and {phase.next} change the phase. {play.pause} pauses. {play.stop} "
        "stops.");
}

} // namespace phasewright::ui
