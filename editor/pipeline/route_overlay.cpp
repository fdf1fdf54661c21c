#include "editor/pipeline/route_overlay.h"

#include "editor/model/routes/leg.h"
#include "editor/pipeline/look/pixels.h"

#include <cmath>

namespace phasewright::pipeline {
namespace {

constexpr std::array<Colour, 4> overlay_colours{
    {{255, 196, 64}, {96, 212, 255}, {255, 128, 196}, {160, 240, 120}}};
constexpr Colour overlay_outline{16, 16, 24};
// In pixels.
constexpr double overlay_line_radius = 1.2;
constexpr double overlay_node_radius = 3.5;
constexpr double overlay_arrow_length = 6;

/// A line with round ends, in pixels; a dot when both ends are one.
struct Stroke {
    Point from;
    Point to;
    double radius = overlay_line_radius;
};

double distance_to_stroke(Point point, const Stroke& stroke) {
    const Point along = stroke.to - stroke.from;
    const Point away = point - stroke.from;
    const double length_squared = along.x * along.x + along.y * along.y;
    const double share =
        length_squared > 0 ? (away.x * along.x + away.y * along.y) / length_squared : 0;
    return model::distance(point, stroke.from + along * std::clamp(share, 0.0, 1.0));
}

/// The least and greatest x of the stroke's middle line between two heights.
std::pair<double, double> stroke_span(const Stroke& stroke, double top, double bottom) {
    const Point along = stroke.to - stroke.from;
    const auto x_at = [&](double y, double if_level) {
        const double share = along.y == 0 ? if_level : (y - stroke.from.y) / along.y;
        return stroke.from.x + along.x * std::clamp(share, 0.0, 1.0);
    };
    return std::minmax({x_at(top, 0), x_at(bottom, 1)});
}

void draw_stroke(formats::Image& image, const Stroke& stroke, double extra, Colour colour) {
    if (!std::isfinite(model::distance(stroke.from, stroke.to))) {
        return;
    }
    const double radius = stroke.radius + extra;
    const double reach = radius + 1;
    const auto inside = [](double pixel, int length) {
        return static_cast<int>(std::clamp<double>(pixel, 0, length));
    };
    const int bottom = inside(std::max(stroke.from.y, stroke.to.y) + reach + 1, image.height);
    for (int y = inside(std::min(stroke.from.y, stroke.to.y) - reach, image.height); y < bottom;
         ++y) {
        const auto [left, right] = stroke_span(stroke, y - reach, y + reach + 1);
        const int end = inside(right + reach + 1, image.width);
        for (int x = inside(left - reach, image.width); x < end; ++x) {
            const double cover = radius + 0.5 - distance_to_stroke({x + 0.5, y + 0.5}, stroke);
            if (cover > 0) {
                image.at(x, y) = blended(image.at(x, y), faded(colour, cover));
            }
        }
    }
}

void add_arrowhead(std::vector<Stroke>& strokes, Point behind, Point tip) {
    if (const double length = model::distance(behind, tip); length > 0) {
        const Point back = (behind - tip) * (overlay_arrow_length / length);
        const Point side = Point{-back.y, back.x} * 0.7;
        strokes.push_back({tip, tip + back + side});
        strokes.push_back({tip, tip + back - side});
    }
}

std::vector<Stroke> strokes_of(const model::Route& route, Point unit) {
    const auto pixel = [&](Point point) { return Point{point.x * unit.x, point.y * unit.y}; };
    std::vector<Stroke> strokes;
    for (const int leg : model::legs_of(route)) {
        const model::LegPath path(route, leg);
        const std::vector<Point> outline = path.outline();
        for (std::size_t i = 1; i < outline.size(); ++i) {
            strokes.push_back({pixel(outline[i - 1]), pixel(outline[i])});
        }
        add_arrowhead(strokes, pixel(path.at(0.49)), pixel(path.at(0.51)));
    }
    for (const model::Node& node : route.nodes) {
        const double radius = overlay_node_radius * (&node == &route.nodes.front() ? 1.5 : 1);
        strokes.push_back({pixel(node.at), pixel(node.at), radius});
    }
    return strokes;
}

} // namespace

void draw_routes(formats::Image& image, const model::Phase& phase, Point unit) {
    std::size_t drawn = 0;
    for (const model::Route& route : *phase.routes) {
        const std::vector<Stroke> strokes = strokes_of(route, unit);
        for (const Stroke& stroke : strokes) {
            draw_stroke(image, stroke, 1, overlay_outline);
        }
        const Colour colour = overlay_colours[drawn++ % overlay_colours.size()];
        for (const Stroke& stroke : strokes) {
            draw_stroke(image, stroke, 0, colour);
        }
    }
}

} // namespace phasewright::pipeline
