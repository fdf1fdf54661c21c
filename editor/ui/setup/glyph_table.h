// The rows of Set Up Game: each glyph's count, role and picture, and why they were guessed.
#pragma once

#include "editor/ui/setup/picture_list.h"

namespace phasewright::ui {

class GlyphTable {
public:
    GlyphTable(Shell& shell, session::GameSetup& setup, session::LegendEditor& legend,
               PictureList& pictures)
        : shell_(shell), setup_(setup), legend_(legend), pictures_(pictures) {}

    /// Fills the current window.
    void draw();

private:
    void draw_role_buttons();
    void draw_header();
    void draw_row(model::TileId tile);
    void draw_role(model::TileId tile, const Rect& area);

    Shell& shell_;
    session::GameSetup& setup_;
    session::LegendEditor& legend_;
    PictureList& pictures_;
    /// The current row on the last frame: when another is selected, it is scrolled into view.
    model::TileId last_tile_ = model::no_tile;
};

/// How a click selects a row, by the keys that are held.
session::GameSetup::Selecting selecting_of(const Shell& shell);
/// Gives a role that is dropped on the item just drawn to that tile's row.
void take_dropped_role(session::GameSetup& setup, model::TileId tile);

} // namespace phasewright::ui
