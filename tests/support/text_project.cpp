#include "tests/support/text_project.h"

#include "formats/unicode.h"

namespace phasewright::testing {

model::Project project_of(const Rows& rows) {
    model::Project project;
    project.settings.edit().name = "Test";
    project.legend.edit().tiles = {
        {".", "floor"},
        {"-", "grass"},
        {"#", "wall", Role::solid},
        {"^", "spikes", Role::hazard},
        {"@", "start", Role::start},
        {"E", "exit", Role::exit},
        {">", "stairs down", Role::stairs_down},
        {"<", "stairs up", Role::stairs_up},
        {"*", "coin", Role::item},
        {"k", "red key", Role::key, "red"},
        {"D", "red door", Role::door, "red"},
        {"j", "blue key", Role::key, "blue"},
        {"G", "blue door", Role::door, "blue"},
        {"m", "marker", Role::marker},
    };
    add_phase(project, rows);
    return project;
}

model::Phase& add_phase(model::Project& project, const Rows& rows) {
    std::vector<model::TileId> cells;
    for (const std::string& row : rows) {
        for (const std::string& glyph : formats::characters(row)) {
            cells.push_back(project.legend.edit().intern(glyph).value());
        }
    }
    const int height = static_cast<int>(rows.size());
    model::Phase phase{.name = "fase" + std::to_string(project.phase_count() + 1)};
    phase.grid() =
        model::Grid::from_cells({static_cast<int>(cells.size()) / height, height}, cells);
    return project.phases.emplace_back(std::move(phase)).edit();
}

Rows rows_of(const model::Project& project, int phase, int layer) {
    const model::Grid& grid = project.phase(phase).layers[layer].grid;
    Rows rows(grid.size().height);
    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < grid.size().width; ++x) {
            rows[y] += (*project.legend)[grid.at({x, y})].glyph;
        }
    }
    return rows;
}

model::TileId tile_of(const model::Project& project, std::string_view glyph) {
    return project.legend->find(glyph).value();
}

} // namespace phasewright::testing
