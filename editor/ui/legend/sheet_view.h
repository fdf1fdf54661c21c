// A sheet's picture with its cells marked, on which a click or a drag picks cells.
#pragma once

#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class SheetView {
public:
    explicit SheetView(Shell& shell) : shell_(shell) {}

    /// Fills a region that scrolls. Returns the cells picked, on the frame on which a drag ends.
    /// The cells of `numbered` are marked with their places in it.
    std::optional<CellRect> draw(const model::Sheet& sheet, const std::string& tip,
                                 std::span<const model::Picture> numbered = {});
    /// Outlines these cells, or none, in place of those that were picked last.
    void mark(std::optional<CellRect> cells) { picked_ = cells; }

private:
    Shell& shell_;
    std::string sheet_;
    Cell anchor_;
    std::optional<CellRect> picked_;
};

} // namespace phasewright::ui
