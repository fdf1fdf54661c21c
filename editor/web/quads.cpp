#include "editor/web/quads.h"

#include "editor/pipeline/look/pixels.h"
#include "runtime/scene.h"

#include <cmath>

namespace phasewright::web {
namespace {

using pipeline::UnitArea;

/// Drops what lies so far off that it could not be held in an int.
int floor_to_int(double value) {
    constexpr double far_off = 1e9;
    return static_cast<int>(std::floor(std::clamp(value, -far_off, far_off)));
}

class QuadMaker {
public:
    QuadMaker(const pipeline::LookFile& drawn, const session::Framing& framing, int frame)
        : project_(drawn.project), look_(drawn.look), framing_(framing),
          frame_(frame), seen_{units_at({}),
                               units_at({1.0 * framing.size.width, 1.0 * framing.size.height})} {}

    void add_background(const model::Phase& phase, int picture, std::vector<Quad>& quads) const {
        const Point shift = shift_of(phase, phase.background_parallax);
        const Point size = project_.corner_of({phase.size().width, phase.size().height});
        quads.push_back({Quad::Kind::background, picture, {}, pixels_of({shift, shift + size})});
    }

    /// As on the editor's canvas, sprites of their own size lie over all that fill a cell.
    void add_layer(const model::Phase& phase, int index, std::vector<Quad>& quads) const {
        const model::Layer& layer = phase.layers[index];
        const Point shift = layer.offset + shift_of(phase, layer.parallax);
        const CellRect area = CellRect::spanning(project_.cell_at(seen_.from - shift),
                                                 project_.cell_at(seen_.to - shift))
                                  .grown(look_.overhangs() ? pipeline::overhang_reach : 0)
                                  .clipped_to(phase.grid().bounds());
        std::vector<pipeline::CellSprites> cells(area.size.area());
        look_.show(phase, index, area, cells);
        const Colour tint = pipeline::faded(layer.tint, layer.opacity);
        for (const bool own_size : {false, true}) {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const Point corner = project_.corner_of(area.at + area.size.cell_at(i)) + shift;
                for (const pipeline::SpriteId first : {cells[i].ground, cells[i].top}) {
                    const pipeline::SpriteId id = look_.at_frame(first, frame_);
                    const pipeline::Sprite& sprite = look_.sprites()[id];
                    if (id != pipeline::no_sprite && sprite.own_size == own_size) {
                        add({pipeline::area_of(sprite, tile_size(), corner), id, tint}, 0, quads);
                    }
                }
            }
        }
    }

    /// `growth` is in pixels.
    void add(const session::Figure& figure, int growth, std::vector<Quad>& quads) const {
        const formats::PixelRect own = pixels_of(figure.area);
        const formats::PixelRect target{own.x - growth, own.y - growth, own.width + 2 * growth,
                                        own.height + 2 * growth};
        if (target.width <= 0 || target.height <= 0 || target.right() <= 0 ||
            target.bottom() <= 0 || target.x >= framing_.size.width ||
            target.y >= framing_.size.height) {
            return;
        }
        const pipeline::Sprite& sprite = look_.sprites()[figure.sprite];
        const Quad::Kind kind = figure.sprite == pipeline::no_sprite ? Quad::Kind::shape
                                : sprite.smooth                      ? Quad::Kind::smooth
                                                                     : Quad::Kind::pixel_art;
        quads.push_back({kind, 0, sprite.rect, target, figure.colour, figure.sprite});
    }

private:
    UnitSize tile_size() const { return project_.settings->tile_size; }

    Point units_at(Point pixels) const {
        const Point from_origin = pixels - framing_.origin;
        return {from_origin.x / framing_.scale.x, from_origin.y / framing_.scale.y};
    }

    Point shift_of(const model::Phase& phase, Point parallax) const {
        return pipeline::parallax_shift(seen_, tile_size(), phase.size(), parallax);
    }

    formats::PixelRect pixels_of(const UnitArea& area) const {
        // Halves round up, also where the arithmetic leaves one a little short, so that all cells
        // of a layer are of one size.
        constexpr double half = 0.5 + 1e-6;
        const auto pixel = [&](Point at) {
            return Cell{floor_to_int(framing_.origin.x + at.x * framing_.scale.x + half),
                        floor_to_int(framing_.origin.y + at.y * framing_.scale.y + half)};
        };
        const Cell from = pixel(area.from);
        const Cell size = pixel(area.to) - from;
        return {from.x, from.y, size.x, size.y};
    }

    const model::Project& project_;
    const pipeline::Look& look_;
    session::Framing framing_;
    int frame_;
    UnitArea seen_;
};

formats::PixelRect scenery_area_of(const model::Phase& phase, const session::Framing& framing) {
    constexpr int spare_pixels = 192;
    const auto has_parallax = [](const model::Layer& layer) {
        return layer.visible && layer.parallax != Point{1, 1};
    };
    if (phase.background_parallax != Point{1, 1} ||
        std::ranges::any_of(phase.layers, has_parallax)) {
        return {0, 0, framing.size.width, framing.size.height};
    }
    return {floor_to_int(framing.origin.x) % spare_pixels,
            floor_to_int(framing.origin.y) % spare_pixels, framing.size.width + spare_pixels,
            framing.size.height + spare_pixels};
}

} // namespace

session::StageRoom room_in_page(const runtime::Game& game, Point pixels, double scale) {
    // On a phone's fine screen no seam between pixels can be seen, and room is scarce.
    session::StageRoom room{pixels, scale, scale < 2};
    const runtime::PlayStyle& style = runtime::play_style(game);
    // A player who explores or jumps needs to see what is near, and not the whole phase.
    if (style.has_gravity ||
        (style.steering == runtime::Steering::steps && !style.takes_back_moves)) {
        room.smallest_cell = 12;
    }
    return room;
}

FrameQuads quads_of(const pipeline::LookFile& drawn, session::Scenery& scenery,
                    const runtime::Game& game, const runtime::State& state,
                    const session::StageRoom& room) {
    FrameQuads frame{session::framing_of(*drawn.project.settings, game, state, room)};
    const model::Phase& phase = scenery.of(drawn.project, drawn.look, game, state);
    const formats::PixelRect area = frame.scenery_area = scenery_area_of(phase, frame.framing);
    const QuadMaker layers(drawn,
                           {{area.width, area.height},
                            frame.framing.origin - Point{1.0 * area.x, 1.0 * area.y},
                            frame.framing.scale},
                           state.frame);
    if (!phase.background.empty()) {
        layers.add_background(phase, drawn.backgrounds[state.phase], frame.scenery);
    }
    for (int layer = 0; layer < std::ssize(phase.layers); ++layer) {
        if (phase.layers[layer].visible) {
            layers.add_layer(phase, layer, frame.scenery);
        }
    }
    const QuadMaker maker(drawn, frame.framing, state.frame);
    for (const auto& figures : {session::changed_figures(drawn.project, drawn.look, game, state),
                                session::actor_figures(drawn.project, drawn.look, game, state)}) {
        for (const session::Figure& figure : figures) {
            maker.add(figure, floor_to_int(figure.growth * room.scale + 0.5), frame.figures);
        }
    }
    return frame;
}

} // namespace phasewright::web
