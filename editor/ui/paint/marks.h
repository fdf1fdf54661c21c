// The outlines that the tools draw over the canvas. Each shows on light and on dark tiles.
#pragma once

#include "editor/model/selection.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

/// The toolbar's groups.
namespace tool_group {
inline constexpr int painting = 0;
inline constexpr int selecting = 1;
inline constexpr int placing = 2;
} // namespace tool_group

/// The view in which the cells of the current layer lie.
View layer_view(const Shell& shell, const View& view);
/// The cell under the pointer, while it is over the grid and nothing is being dragged.
std::optional<Cell> resting_cell(const Shell& shell);

void draw_frame(const View& view, const Rect& area, ImU32 colour);
/// "3 × 4".
std::string size_text(CellSize size);
/// Writes the size of an area that is being dragged out beside the pointer.
void draw_size_label(CellSize size);

/// Draws a set of cells, tinted and outlined, at a cost that follows what is in view.
class AreaOutline {
public:
    void draw(const View& view, const model::Selection& area, ImU32 colour, ImU32 edge_colour);

private:
    model::Selection area_;
    CellRect seen_;
    /// The part of the area that is in view, and those of its cells that have a top or bottom edge.
    model::Selection visible_;
    model::Selection tops_;
    model::Selection bottoms_;
};

} // namespace phasewright::ui
