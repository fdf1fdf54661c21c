// A frame of a run as a list of rectangles, which the page copies to its canvas in order.
#pragma once

#include "editor/pipeline/look/look_file.h"
#include "editor/session/play/scenery.h"
#include "editor/session/play/staging.h"

namespace phasewright::web {

/// page/painter.js reads it as twelve numbers of 32 bits.
struct Quad {
    enum class Kind : std::int32_t { pixel_art, smooth, background, shape };

    Kind kind = Kind::pixel_art;
    /// For a background: which of the page's pictures, drawn whole.
    std::int32_t picture = 0;
    /// In the atlas.
    formats::PixelRect source;
    formats::PixelRect target;
    /// A sprite's tint, or a shape's colour.
    Colour colour = white;
    /// The same for all that look alike, their size and tint aside.
    std::int32_t sprite = pipeline::no_sprite;
};
static_assert(sizeof(Quad) == 12 * sizeof(std::int32_t));

struct FrameQuads {
    session::Framing framing;
    /// Where the scenery lies in the picture. It may be larger, so as to stay the same for some
    /// frames while the camera moves.
    formats::PixelRect scenery_area;
    /// The background and the layers, from that area's corner.
    std::vector<Quad> scenery;
    std::vector<Quad> figures;
};

/// `scale` is the pixels of the screen in one of CSS.
session::StageRoom room_in_page(const runtime::Game& game, Point pixels, double scale);

FrameQuads quads_of(const pipeline::LookFile& drawn, session::Scenery& scenery,
                    const runtime::Game& game, const runtime::State& state,
                    const session::StageRoom& room);

} // namespace phasewright::web
