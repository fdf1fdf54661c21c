#include "editor/session/play/staging.h"

#include "editor/pipeline/look/pixels.h"
#include "runtime/scene.h"
#include "runtime/step.h"

#include <cmath>
#include <utility>

namespace phasewright::session {
namespace {

using ActorPart = runtime::Actor::Part;

Point cell_pixels(const model::Settings& settings, double zoom) {
    const Point unit = pipeline::unit_shape(settings) * zoom;
    return {unit.x * settings.tile_size.width, unit.y * settings.tile_size.height};
}

CellSize cells_on_stage(const StageRoom& room, const model::Settings& settings, CellSize phase) {
    constexpr double comfortable_cell = 24;
    const auto side = [](int wanted, int whole) {
        return wanted > 0 ? std::min(wanted, whole) : whole;
    };
    const CellSize cells{side(settings.play.view.width, phase.width),
                         side(settings.play.view.height, phase.height)};
    const Point cell = cell_pixels(settings, pipeline::fitting_zoom(room.pixels, settings, cells));
    const double longer = std::max(cell.x, cell.y);
    if (settings.play.view != CellSize{} || longer >= room.smallest_cell * room.scale) {
        return cells;
    }
    const Point readable = cell * (comfortable_cell * room.scale / longer);
    return {std::clamp(static_cast<int>(room.pixels.x / readable.x), 1, phase.width),
            std::clamp(static_cast<int>(room.pixels.y / readable.y), 1, phase.height)};
}

pipeline::UnitArea area_of_box(const runtime::Box& box) {
    return {runtime::in_units({box.left, box.top}), runtime::in_units({box.right, box.bottom})};
}

Figure tile_figure(const pipeline::Look& look, UnitSize size, model::TileId tile, Point corner,
                   int frame) {
    const pipeline::SpriteId sprite = look.at_frame(look.sprite_of(tile), frame);
    return {pipeline::area_of(look.sprites()[sprite], size, corner), sprite};
}

/// For an actor whose tile the legend lacks.
Figure shape_figure(const runtime::Actor& actor, runtime::FinePoint reach) {
    constexpr Colour blue{112, 162, 255};
    constexpr Colour red{255, 122, 122};
    constexpr Colour pale{226, 230, 239};
    constexpr Colour green{110, 212, 150};
    constexpr Colour yellow{244, 192, 96};
    constexpr std::array by_part{blue, red, pale, green, red, yellow, red};
    const bool is_shot = actor.part == ActorPart::shot || actor.part == ActorPart::enemy_shot;
    const runtime::Fine margin = std::min(reach.x, reach.y) / 5;
    return {area_of_box(is_shot ? actor.box
                                : runtime::Box::around(actor.centre,
                                                       reach - runtime::FinePoint{margin, margin})),
            pipeline::no_sprite, by_part[static_cast<std::size_t>(actor.part)], is_shot ? 1 : 0};
}

/// One for each of the table's waves.
std::vector<pipeline::SpriteId> wave_pictures(const model::Phase& phase, const pipeline::Look& look,
                                              const runtime::Phase& played) {
    std::vector<pipeline::SpriteId> pictures;
    for (const std::string& name : played.table.table().waves) {
        const auto wave = std::ranges::find(phase.waves, name, &model::Wave::name);
        pictures.push_back(wave == phase.waves.end() ? pipeline::no_sprite : look.sprite_of(*wave));
    }
    return pictures;
}

} // namespace

Framing framing_of(const model::Settings& settings, const runtime::Game& game,
                   const runtime::State& state, const StageRoom& room) {
    constexpr double least_share_of_room = 0.8;
    const runtime::Phase& phase = game.phases[state.phase];
    const CellSize cells = cells_on_stage(room, settings, phase.size);
    double zoom = pipeline::fitting_zoom(room.pixels, settings, cells);
    if (room.prefers_whole_zoom && std::floor(zoom) >= zoom * least_share_of_room) {
        zoom = std::floor(zoom);
    }
    const Point scale = pipeline::unit_shape(settings) * zoom;
    const Point cell = cell_pixels(settings, zoom);
    const Point corner =
        area_of_box(runtime::camera_box(game, phase, runtime::camera_centre(game, state), cells))
            .from;
    const auto whole = [](double pixels) {
        return std::max(1, static_cast<int>(std::lround(pixels)));
    };
    return {{whole(cell.x * cells.width), whole(cell.y * cells.height)},
            {-std::round(corner.x * scale.x), -std::round(corner.y * scale.y)},
            scale};
}

std::vector<Figure> changed_figures(const model::Project& project, const pipeline::Look& look,
                                    const runtime::Game& game, const runtime::State& state,
                                    bool with_ground) {
    std::vector<Figure> figures;
    std::optional<Cell> last;
    for (const runtime::ChangedCell& tile : runtime::changed_tiles(game, state)) {
        const bool is_ground = std::exchange(last, tile.place.at) != tile.place.at;
        if ((with_ground || !is_ground) && tile.tile < project.legend->tiles.size()) {
            figures.push_back(tile_figure(look, game.tile_size(), tile.tile,
                                          project.corner_of(tile.place.at), state.frame));
        }
    }
    return figures;
}

std::vector<Figure> actor_figures(const model::Project& project, const pipeline::Look& look,
                                  const runtime::Game& game, const runtime::State& state) {
    constexpr double faint_opacity = 0.3;
    const auto waves =
        wave_pictures(project.phase(std::min(state.phase, project.phase_count() - 1)), look,
                      game.phases[state.phase]);
    const runtime::FinePoint reach = runtime::reach_of(game.tile_size());
    std::vector<Figure> figures;
    for (const runtime::Actor& actor : runtime::actors(game, state)) {
        if (actor.part == ActorPart::sprite) {
            if (waves[actor.wave] != pipeline::no_sprite) {
                figures.push_back(
                    {area_of_box(actor.box), look.at_frame(waves[actor.wave], state.frame)});
            }
            continue;
        }
        const bool has_tile = actor.tile && *actor.tile < project.legend->tiles.size();
        figures.push_back(has_tile
                              ? tile_figure(look, game.tile_size(), *actor.tile,
                                            runtime::in_units(actor.centre - reach), state.frame)
                              : shape_figure(actor, reach));
        figures.back().colour =
            pipeline::faded(figures.back().colour, actor.faint ? faint_opacity : 1);
    }
    return figures;
}

bool is_player_low(const Framing& framing, const runtime::Game& game, const runtime::State& state) {
    const Point player = runtime::in_units(runtime::player_centre(game, state));
    return framing.origin.y + player.y * framing.scale.y > framing.size.height / 2.0;
}

} // namespace phasewright::session
