#include "editor/ui/play/actors.h"

#include "editor/session/play/staging.h"
#include "editor/ui/base/draw.h"
#include "editor/ui/base/theme.h"
#include "runtime/scene.h"

#include <set>

namespace phasewright::ui {

namespace {

using Part = runtime::Actor::Part;

bool is_shot(const runtime::Actor& actor) {
    return actor.part == Part::shot || actor.part == Part::enemy_shot;
}

void draw_run_figures(Shell& shell, const View& view, const std::vector<session::Figure>& figures) {
    const pipeline::Look look = shell.appearance.look();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const session::Figure& figure : figures) {
        const Rect area = view.rect_of(figure.area).grown(px(static_cast<float>(figure.growth)));
        if (area.grown(1).clipped_to(view.area).empty()) {
            continue;
        }
        if (figure.sprite != pipeline::no_sprite) {
            shell.graphics.draw_still(look, figure.sprite, area, packed(figure.colour));
            continue;
        }
        const float radius = std::min(area.width(), area.height()) / 2;
        list.AddRectFilled(area.grown(1).min, area.grown(1).max, colour::edge, radius + 1);
        list.AddRectFilled(area.min, area.max, packed(figure.colour), radius);
    }
}

void outline_hit_box(const View& view, const runtime::Box& box, ImU32 ink) {
    const Rect area = on_screen(view, box);
    if (!area.grown(1).clipped_to(view.area).empty()) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRect(area.min, area.max, colour::edge, 0, 0, px(3));
        list.AddRect(area.min, area.max, ink, 0, 0, px(1));
    }
}

void outline_hazards(const View& view, const runtime::Game& game, const runtime::Phase& phase) {
    if (std::min(view.cell_size().x, view.cell_size().y) < px(6)) {
        return;
    }
    const CellRect seen = view.visible_cells().clipped_to({{}, phase.size});
    for (std::size_t i = 0; i < seen.size.area(); ++i) {
        if (const Cell cell = seen.at + seen.size.cell_at(i); phase.is_hazard(cell)) {
            outline_hit_box(view, runtime::box_of(game.tile_size(), cell), colour::warning);
        }
    }
}

} // namespace

Rect on_screen(const View& view, const runtime::Box& box) {
    return {rounded(view.to_screen(runtime::in_units({box.left, box.top}))),
            rounded(view.to_screen(runtime::in_units({box.right, box.bottom})))};
}

void draw_changed_cells(Shell& shell, const View& view, const session::Run& run,
                        bool over_painted) {
    std::set<Cell> covered;
    if (over_painted) {
        for (const runtime::ChangedCell& tile : runtime::changed_tiles(run.game(), run.state())) {
            if (view.visible_cells().contains(tile.place.at)) {
                covered.insert(tile.place.at);
            }
        }
    }
    for (const Cell cell : covered) {
        ImGui::GetWindowDrawList()->AddRectFilled(view.rect_of(cell).min, view.rect_of(cell).max,
                                                  colour::edge);
    }
    draw_run_figures(shell, view,
                     session::changed_figures(shell.session.project(), shell.appearance.look(),
                                              run.game(), run.state(), over_painted));
    for (const Cell cell : covered) {
        draw_dashed_rect(view.rect_of(cell), view.area, colour::warning);
    }
}

void draw_actors(Shell& shell, const View& view, const session::Run& run) {
    draw_run_figures(shell, view,
                     session::actor_figures(shell.session.project(), shell.appearance.look(),
                                            run.game(), run.state()));
}

void draw_hit_boxes(const View& view, const session::Run& run) {
    const runtime::Game& game = run.game();
    outline_hazards(view, game, game.phases[run.state().phase]);
    for (const runtime::Actor& actor : runtime::actors(game, run.state())) {
        if (actor.part == Part::player || actor.part == Part::sprite) {
            outline_hit_box(view, actor.box,
                            actor.part == Part::player ? colour::good : colour::error);
        } else if (is_shot(actor)) {
            outline_hit_box(view, actor.box, colour::warning);
        }
    }
}

} // namespace phasewright::ui
