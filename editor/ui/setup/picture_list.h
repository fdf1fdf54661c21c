// The pictures near a game, with their names, to give to the rows of Set Up Game whole or by cell.
#pragma once

#include "editor/session/setup/game_setup.h"
#include "editor/ui/legend/sheet_view.h"

namespace phasewright::ui {

class PictureList {
public:
    PictureList(Shell& shell, session::GameSetup& setup, session::LegendEditor& legend)
        : shell_(shell), setup_(setup), legend_(legend) {}

    /// Fills the current window.
    void draw();
    /// Gives a picture that is dropped on the item just drawn to that tile's row.
    void take_dropped(model::TileId tile);

private:
    void draw_controls();
    void draw_card(const std::string& path, ImVec2 size);
    void draw_sheet(model::Sheet& sheet);
    void choose(const std::string& path);

    Shell& shell_;
    session::GameSetup& setup_;
    session::LegendEditor& legend_;
    std::string query_;
    /// Whether a click cuts a picture into cells.
    bool as_sheets_ = false;
    bool in_order_ = false;
    /// Shown in place of the list.
    std::optional<model::Sheet> sheet_;
    /// The folder that the sheet's path starts from.
    std::filesystem::path folder_;
    SheetView sheet_view_{shell_};
    int first_number_ = 0;
};

} // namespace phasewright::ui
