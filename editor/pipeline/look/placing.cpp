#include "editor/pipeline/look/placing.h"

#include <cmath>

namespace phasewright::pipeline {

Point unit_shape(const model::Settings& settings) {
    const UnitSize aspect = settings.pixel_aspect;
    const double shorter = std::min(aspect.width, aspect.height);
    return {aspect.width / shorter, aspect.height / shorter};
}

double fitting_zoom(Point pixels, const model::Settings& settings, CellSize cells) {
    const Point shape = unit_shape(settings);
    const Point cell{settings.tile_size.width * shape.x, settings.tile_size.height * shape.y};
    const double zoom = std::min(std::max(pixels.x, 1.0) / (cell.x * cells.width),
                                 std::max(pixels.y, 1.0) / (cell.y * cells.height));
    const double side = std::min(cell.x, cell.y);
    constexpr double min_side_worth_rounding = 6;
    return zoom * side < min_side_worth_rounding ? zoom : std::floor(zoom * side) / side;
}

UnitArea area_of(const Sprite& sprite, UnitSize tile, Point corner) {
    Point size{1.0 * tile.width, 1.0 * tile.height};
    if (sprite.own_size) {
        corner = corner + sprite.offset + Point{0, size.y - sprite.rect.height};
        size = {1.0 * sprite.rect.width, 1.0 * sprite.rect.height};
    }
    return {corner, corner + size};
}

Point parallax_shift(UnitArea seen, UnitSize tile, CellSize phase, Point parallax, Point fixed) {
    // A game's view never leaves the phase, though the canvas may.
    const auto within = [](double at, double room) {
        return std::clamp(at, 0.0, std::max(0.0, room));
    };
    const Point size = seen.to - seen.from;
    const Point lag = fixed - parallax;
    return {within(seen.from.x, 1.0 * phase.width * tile.width - size.x) * lag.x,
            within(seen.from.y, 1.0 * phase.height * tile.height - size.y) * lag.y};
}

} // namespace phasewright::pipeline
