// The Palette panel: the legend's tiles, or one of its sheets, to take the brush from.
#pragma once

#include "editor/session/scripts.h"
#include "editor/ui/legend/sheet_dialog.h"

namespace phasewright::ui {

class Palette {
public:
    Palette(Shell& shell, session::Painting& painting, session::LegendEditor& legend,
            session::Scripts& scripts);

private:
    void draw();
    void draw_title();
    void draw_source_choice();
    void draw_new_tile_choices();
    void draw_sheet(const model::Sheet& sheet);
    void draw_tiles();
    void draw_card(model::TileId id, ImVec2 size, bool named);
    void draw_replace_dialog();

    Shell& shell_;
    session::Painting& painting_;
    session::LegendEditor& legend_;
    session::Scripts& scripts_;
    std::string query_;
    SheetView sheet_view_{shell_};
    /// The current tile on the last frame: when another is selected, it is scrolled into view.
    model::TileId last_tile_ = model::no_tile;
    Dialog replace_dialog_{"replace_tile"};
    model::TileId replacement_ = model::no_tile;
};

} // namespace phasewright::ui
