#include "editor/model/project.h"

#include "formats/unicode.h"

#include <cmath>

namespace phasewright::model {

std::optional<int> Project::find_phase(std::string_view name) const {
    for (int index = 0; index < phase_count(); ++index) {
        if (phase(index).name == name) {
            return index;
        }
    }
    const std::string folded = formats::lower_case(name);
    for (int index = 0; index < phase_count(); ++index) {
        if (formats::lower_case(phase(index).name) == folded) {
            return index;
        }
    }
    return std::nullopt;
}

Point Project::corner_of(Cell cell) const {
    const UnitSize tile = settings->tile_size;
    return {static_cast<double>(cell.x) * tile.width, static_cast<double>(cell.y) * tile.height};
}

Point Project::centre_of(Cell cell) const {
    return corner_of(cell) + corner_of({1, 1}) * 0.5;
}

Cell Project::cell_at(Point point) const {
    const auto to_int = [](double cells) {
        constexpr double far_away = 1e9;
        return static_cast<int>(std::clamp(std::floor(cells), -far_away, far_away));
    };
    const UnitSize tile = settings->tile_size;
    return {to_int(point.x / tile.width), to_int(point.y / tile.height)};
}

TileId Project::empty_of(const Phase& phase, int layer) const {
    return layer == 0 ? legend->empty : phase.layers[layer].empty;
}

Project one_level(const Project& project, int phase) {
    return {project.settings,
            project.legend,
            project.stamps,
            {project.phases[phase]},
            project.numbered,
            project.legend_guessed,
            {},
            project.scripts};
}

} // namespace phasewright::model
