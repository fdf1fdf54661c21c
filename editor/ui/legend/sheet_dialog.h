// The dialog in which sheets are added and sliced, and their cells become tiles or pictures.
#pragma once

#include "editor/session/legend_editor.h"
#include "editor/ui/base/dialog.h"
#include "editor/ui/legend/sheet_view.h"

namespace phasewright::ui {

using PictureSetter = std::function<void(const model::Picture&)>;
using PicturesSetter = std::function<void(const std::vector<model::Picture>&)>;

class SheetDialog {
public:
    SheetDialog(Shell& shell, session::LegendEditor& legend);

    /// With `chosen`, a click on a cell passes it on and closes the dialog; without, it adds tiles.
    void open(const std::string& sheet = {}, PictureSetter chosen = {});
    /// Cells are picked one after another, and passed on in that order.
    void pick_frames(const std::string& sheet, PicturesSetter picked);

private:
    void draw_body();
    void draw_settings(const model::Sheet& sheet);
    void browse();
    void draw_numbering(const model::Sheet& sheet);
    void draw_frame_buttons();
    void take_cells(const model::Sheet& sheet, CellRect cells);

    Shell& shell_;
    session::LegendEditor& legend_;
    Dialog dialog_{"sheets"};
    SheetView view_{shell_};
    std::string sheet_;
    PictureSetter chosen_;
    PicturesSetter picked_;
    std::vector<model::Picture> frames_;
    int first_number_ = 0;
};

} // namespace phasewright::ui
