#include "editor/ui/play/actors.h"

#include "editor/ui/base/theme.h"
#include "runtime/modes/shooter.h"
#include "runtime/modes/snake.h"

namespace phasewright::ui {

namespace {

class ActorPainter {
public:
    ActorPainter(Shell& shell, const View& view, const session::Run& run)
        : graphics_(shell.graphics), project_(shell.session.project()),
          look_(shell.appearance.look()), view_(view), game_(run.game()), state_(run.state()),
          phase_(game_.phases[state_.phase]) {}

    void draw() {
        if (game_.rules().mode == Mode::snake) {
            draw_snake();
        }
        draw_sprites();
        draw_shots(state_.shooter.shots, "shot", colour::warning);
        draw_shots(state_.shooter.enemy_shots, "enemy shot", colour::error);
        constexpr int blink_frames = 6;
        const bool blinks = state_.shooter.shield / blink_frames % 2 == 1;
        draw_on_cell(player_tile(), runtime::player_centre(game_, state_), colour::accent,
                     blinks ? 0.3F : 1);
    }

private:
    std::optional<model::TileId> tile_named(std::string_view name) const {
        const std::vector<model::Tile>& tiles = project_.legend->tiles;
        const auto found = std::ranges::find(tiles, name, &model::Tile::name);
        return found == tiles.end() ? std::nullopt
                                    : std::optional<model::TileId>(found - tiles.begin());
    }

    std::optional<model::TileId> player_tile() const { return project_.legend->find(Role::start); }

    /// The tile's picture, one cell large, or else a disc.
    void draw_on_cell(std::optional<model::TileId> tile, runtime::FinePoint centre, ImU32 ink,
                      float opacity = 1) {
        const runtime::FinePoint reach = runtime::reach_of(game_.tile_size());
        const Rect area = on_screen(view_, runtime::Box::around(centre, reach));
        if (area.grown(area.height() * 4).clipped_to(view_.area).empty()) {
            return;
        }
        if (tile) {
            graphics_.draw_sprite(look_, look_.sprite_of(*tile), view_,
                                  runtime::in_units(centre - reach),
                                  faded(IM_COL32_WHITE, opacity));
        } else {
            draw_pill(area.grown(-std::min(area.width(), area.height()) / 10), faded(ink, opacity));
        }
    }

    static void draw_pill(const Rect& area, ImU32 ink) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float radius = std::min(area.width(), area.height()) / 2;
        list.AddRectFilled(area.grown(1).min, area.grown(1).max, colour::edge, radius + 1);
        list.AddRectFilled(area.min, area.max, ink, radius);
    }

    void draw_snake() {
        const std::optional<model::TileId> body_tile = tile_named("body");
        std::vector<Cell> body = runtime::snake_body(game_, state_);
        body.pop_back();
        for (const Cell cell : body) {
            draw_on_cell(body_tile, runtime::centre_of(game_.tile_size(), cell), colour::good);
        }
        if (state_.snake.food) {
            draw_on_cell(project_.legend->find(Role::item),
                         runtime::centre_of(game_.tile_size(), *state_.snake.food), colour::error);
        }
    }

    /// One for each of the table's waves.
    std::vector<pipeline::SpriteId> wave_pictures() const {
        std::vector<pipeline::SpriteId> pictures;
        const model::Phase& phase = project_.phase(project_.find_phase(phase_.name).value_or(0));
        for (const std::string& name : phase_.table.table().waves) {
            const auto wave = std::ranges::find(phase.waves, name, &model::Wave::name);
            pictures.push_back(wave == phase.waves.end() ? pipeline::no_sprite
                                                         : look_.sprite_of(*wave));
        }
        return pictures;
    }

    void draw_sprites() {
        const std::vector<pipeline::SpriteId> pictures = wave_pictures();
        for (const runtime::Sprite& sprite : state_.table.sprites) {
            if (!sprite.live) {
                continue;
            }
            const Rect area = on_screen(view_, phase_.box_of(sprite));
            if (!area.clipped_to(view_.area).empty()) {
                graphics_.draw_sprite(look_, pictures[sprite.wave], area);
            }
        }
    }

    void draw_shots(const std::vector<runtime::Shot>& shots, std::string_view name, ImU32 ink) {
        const std::optional<model::TileId> tile = shots.empty() ? std::nullopt : tile_named(name);
        for (const runtime::Shot& shot : shots) {
            if (shot.live && tile) {
                draw_on_cell(tile, shot.at, ink);
            } else if (shot.live) {
                draw_pill(on_screen(view_, runtime::shot_box(game_, shot)).grown(px(1)), ink);
            }
        }
    }

    Graphics& graphics_;
    const model::Project& project_;
    pipeline::Look look_;
    const View& view_;
    const runtime::Game& game_;
    const runtime::State& state_;
    const runtime::Phase& phase_;
};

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

void draw_actors(Shell& shell, const View& view, const session::Run& run) {
    ActorPainter(shell, view, run).draw();
}

void draw_hit_boxes(const View& view, const session::Run& run) {
    const runtime::Game& game = run.game();
    const runtime::State& state = run.state();
    const runtime::Phase& phase = game.phases[state.phase];
    outline_hazards(view, game, phase);
    for (const runtime::Sprite& sprite : state.table.sprites) {
        if (sprite.live) {
            outline_hit_box(view, phase.box_of(sprite), colour::error);
        }
    }
    for (const auto* shots : {&state.shooter.shots, &state.shooter.enemy_shots}) {
        for (const runtime::Shot& shot : *shots) {
            if (shot.live) {
                outline_hit_box(view, runtime::shot_box(game, shot), colour::warning);
            }
        }
    }
    outline_hit_box(view, runtime::player_box(game, state), colour::good);
}

} // namespace phasewright::ui
