#include "editor/ui/graphics/view.h"

namespace phasewright::ui {

View View::centred(const Rect& area, const model::Settings& settings, Point centre, double zoom) {
    const Point scale = pipeline::unit_shape(settings) * zoom;
    const Point origin{std::round(area.centre().x - centre.x * scale.x),
                       std::round(area.centre().y - centre.y * scale.y)};
    return {area, origin, scale, settings.tile_size};
}

double View::fitting_zoom(ImVec2 pixels, const model::Settings& settings, CellSize cells) {
    return pipeline::fitting_zoom({pixels.x, pixels.y}, settings, cells);
}

View View::fitting(const Rect& area, const model::Settings& settings, CellSize cells) {
    const Point middle{0.5 * cells.width * settings.tile_size.width,
                       0.5 * cells.height * settings.tile_size.height};
    return centred(area, settings, middle, fitting_zoom(area.size(), settings, cells));
}

Rect View::rect_of(CellRect cells) const {
    const auto corner = [this](double x, double y) {
        return rounded(to_screen({x * tile_size.width, y * tile_size.height}));
    };
    return {corner(cells.at.x, cells.at.y), corner(cells.right(), cells.bottom())};
}

CellRect View::visible_cells() const {
    const auto cell_under = [this](ImVec2 at) {
        constexpr double farthest = 1e8;
        const Point point = to_units(at);
        const auto to_int = [&](double cells) {
            return static_cast<int>(std::floor(std::clamp(cells, -farthest, farthest)));
        };
        return Cell{to_int(point.x / tile_size.width), to_int(point.y / tile_size.height)};
    };
    return CellRect::spanning(cell_under(area.min), cell_under(area.max));
}

View View::shifted(Point offset) const {
    return {area, origin + Point{offset.x * scale.x, offset.y * scale.y}, scale, tile_size};
}

} // namespace phasewright::ui
