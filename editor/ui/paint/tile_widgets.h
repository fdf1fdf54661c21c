// Tiles and stamps as lists and forms show them.
#pragma once

#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

/// Its name, or else its glyph in quotes.
std::string tile_title(const model::Tile& tile);
/// A tile's picture as an item of the height of other controls.
void tile_swatch(Shell& shell, model::TileId tile);
/// A form's row that chooses one of the tiles that are no things.
bool ground_field(Shell& shell, const std::string& name, const std::string& tip,
                  model::TileId& tile);
/// Draws the cells of a grid with holes that are in view, its top left on `corner`. Draws nothing
/// if they are too many to draw one by one.
void draw_stamp_cells(Graphics& graphics, const View& view, const pipeline::Look& look,
                      const model::Grid& grid, Cell corner, float opacity);

} // namespace phasewright::ui
