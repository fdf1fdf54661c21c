#include "editor/ui/play/actors.h"

#include "editor/ui/base/draw.h"
#include "editor/ui/base/theme.h"
#include "runtime/scene.h"

namespace phasewright::ui {

namespace {

using Part = runtime::Actor::Part;

bool is_shot(const runtime::Actor& actor) {
    return actor.part == Part::shot || actor.part == Part::enemy_shot;
}

/// For an actor whose tile the legend lacks.
void draw_shape(const runtime::Actor& actor, const Rect& area, float opacity) {
    constexpr std::array by_part{colour::accent, colour::error,   colour::text, colour::good,
                                 colour::error,  colour::warning, colour::error};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float radius = std::min(area.width(), area.height()) / 2;
    list.AddRectFilled(area.grown(1).min, area.grown(1).max, colour::edge, radius + 1);
    list.AddRectFilled(area.min, area.max,
                       faded(by_part[static_cast<std::size_t>(actor.part)], opacity), radius);
}

/// One for each of the table's waves.
std::vector<pipeline::SpriteId> wave_pictures(const model::Project& project,
                                              const pipeline::Look& look,
                                              const runtime::Phase& played) {
    std::vector<pipeline::SpriteId> pictures;
    const model::Phase& phase = project.phase(project.find_phase(played.name).value_or(0));
    for (const std::string& name : played.table.table().waves) {
        const auto wave = std::ranges::find(phase.waves, name, &model::Wave::name);
        pictures.push_back(wave == phase.waves.end() ? pipeline::no_sprite : look.sprite_of(*wave));
    }
    return pictures;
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
    const model::Project& project = shell.session.project();
    const pipeline::Look look = shell.appearance.look();
    const CellRect seen = view.visible_cells().grown(1);
    std::vector<Cell> cells;
    for (const runtime::ChangedCell& tile : runtime::changed_tiles(run.game(), run.state())) {
        const Cell cell = tile.place.at;
        if (!seen.contains(cell) || tile.tile >= project.legend->tiles.size()) {
            continue;
        }
        const bool is_ground = cells.empty() || cells.back() != cell;
        if (is_ground) {
            cells.push_back(cell);
        }
        if (is_ground && over_painted) {
            ImGui::GetWindowDrawList()->AddRectFilled(view.rect_of(cell).min,
                                                      view.rect_of(cell).max, colour::edge);
        }
        if (!is_ground || over_painted) {
            shell.graphics.draw_sprite(look, look.sprite_of(tile.tile), view,
                                       project.corner_of(cell));
        }
    }
    for (std::size_t i = 0; over_painted && i < cells.size(); ++i) {
        draw_dashed_rect(view.rect_of(cells[i]), view.area, colour::warning);
    }
}

void draw_actors(Shell& shell, const View& view, const session::Run& run) {
    const runtime::Game& game = run.game();
    const pipeline::Look look = shell.appearance.look();
    const auto waves = wave_pictures(shell.session.project(), look, game.phases[run.state().phase]);
    const runtime::FinePoint reach = runtime::reach_of(game.tile_size());
    for (const runtime::Actor& actor : runtime::actors(game, run.state())) {
        const Rect box = on_screen(view, actor.box);
        const Rect cell = on_screen(view, runtime::Box::around(actor.centre, reach));
        const float opacity = actor.faint ? 0.3F : 1;
        // A picture at its own size may reach past its cell.
        if (box.grown(cell.height() * 4).clipped_to(view.area).empty()) {
            continue;
        }
        if (actor.part == Part::sprite) {
            shell.graphics.draw_sprite(look, waves[actor.wave], box);
        } else if (actor.tile && *actor.tile < shell.session.project().legend->tiles.size()) {
            shell.graphics.draw_sprite(look, look.sprite_of(*actor.tile), view,
                                       runtime::in_units(actor.centre - reach),
                                       faded(IM_COL32_WHITE, opacity));
        } else {
            const float margin = std::min(cell.width(), cell.height()) / 10;
            draw_shape(actor, is_shot(actor) ? box.grown(px(1)) : cell.grown(-margin), opacity);
        }
    }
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
