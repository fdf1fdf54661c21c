#include "editor/pipeline/targets/amstrad/start_program.h"

#include "editor/pipeline/export/identifiers.h"

#include <fmt/core.h>
#include <map>
#include <set>

namespace phasewright::pipeline::amstrad {
namespace {

using model::TileId;

constexpr CellSize layout_size{20, 25};
/// The characters that draw the images of sprites 0 and 31.
constexpr char first_layout_character = ';';
constexpr char last_layout_character = 'Z';

/// Those of a grid's tiles that draw something.
std::set<TileId> drawn_tiles_of(const model::Legend& legend, const model::Grid& grid) {
    const std::vector<TileId> cells = grid.cells();
    std::set<TileId> tiles(cells.begin(), cells.end());
    std::erase_if(tiles,
                  [&](TileId tile) { return tile == legend.empty || legend[tile].glyph == " "; });
    return tiles;
}

/// A glyph that is a layout character stays itself, and the others take those that are free.
std::map<TileId, char> layout_characters(const model::Legend& legend,
                                         const std::set<TileId>& tiles) {
    std::map<TileId, char> characters;
    std::string free;
    for (char character = first_layout_character; character <= last_layout_character; ++character) {
        const std::optional<TileId> tile = legend.find(std::string(1, character));
        if (tile && tiles.contains(*tile)) {
            characters[*tile] = character;
        } else {
            free += character;
        }
    }
    for (const TileId tile : tiles) {
        if (!characters.contains(tile)) {
            characters[tile] = free.back();
            free.pop_back();
        }
    }
    return characters;
}

Result<std::string> layout_lines(const model::Legend& legend, const model::Grid& grid) {
    const CellSize size = grid.size();
    if (size.width > layout_size.width || size.height > layout_size.height) {
        return fail(fmt::format("is {}x{} cells, and |LAYOUT draws at most {}x{}", size.width,
                                size.height, layout_size.width, layout_size.height));
    }
    const std::set<TileId> tiles = drawn_tiles_of(legend, grid);
    if (tiles.size() > machine_sprites) {
        return fail(fmt::format("has {} kinds of tile, and |LAYOUT draws at most {}", tiles.size(),
                                machine_sprites));
    }
    const std::map<TileId, char> characters = layout_characters(legend, tiles);
    std::string text = "100 REM Each character draws the image of one sprite.\n";
    for (int line = 101; const auto& [tile, character] : characters) {
        text += fmt::format("{} |SETUPSP,{},9,{}:REM {} is {}\n", line++,
                            character - first_layout_character, ship_image + 1 + tile, character,
                            identifier_from(legend[tile].name, fmt::format("tile_{}", tile)));
    }
    for (int y = 0; y < size.height; ++y) {
        std::string row;
        for (int x = 0; x < size.width; ++x) {
            const auto found = characters.find(grid.at({x, y}));
            row += found == characters.end() ? ' ' : found->second;
        }
        text += fmt::format("{} a$=\"{}\":|LAYOUT,{},0,@a$\n", 200 + y, row, y);
    }
    return text;
}

} // namespace

std::string opening_lines(const std::string& title, std::string_view purpose) {
    constexpr std::size_t longest_title = 60;
    return fmt::format("10 REM {}: {}. Written by Phasewright.\n"
                       "20 MEMORY 23599:REM Load 8BP here, assembled with your images.\n"
                       "30 CALL &6B78:DEFINT a-z:MODE 0\n"
                       "40 FOR s=0 TO 31:|SETUPSP,s,0,0:NEXT\n",
                       title.substr(0, longest_title), purpose);
}

std::string start_program(const std::string& title, const model::Project& project,
                          const model::Phase& phase, const RouteFile& routes,
                          std::vector<Error>& warnings) {
    std::string text = opening_lines(title, "draws the grid and starts the routes");
    if (const auto layout = layout_lines(*project.legend, phase.grid())) {
        text += *layout;
    } else {
        warnings.push_back({{phase.layers.front().file.path},
                            fmt::format("phase '{0}' {1}, so {0}.8bp.bas does not draw its grid",
                                        phase.name, layout.error().message),
                            Severity::warning});
    }
    for (int sprite = 0; const SpriteStart& start : routes.starts) {
        text += fmt::format("{0} |SETUPSP,{1},9,{2}:|SETUPSP,{1},0,{3}:|SETUPSP,{1},15,{4}:"
                            "|LOCATESP,{1},{5},{6}\n",
                            300 + sprite, sprite, ship_image, routed_status, start.route,
                            start.at.y, start.at.x);
        ++sprite;
    }
    return text + "400 |AUTOALL,1:|PRINTSPALL,0,0,0,1\n410 GOTO 400\n";
}

} // namespace phasewright::pipeline::amstrad
