// File > Choose Levels in Code: a thumbnail of each grid, to pick or leave.
#pragma once

#include "editor/session/files/level_picker.h"
#include "editor/ui/base/dialog.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class LevelPickerDialog {
public:
    LevelPickerDialog(Shell& shell, session::LevelPicker& picker);

private:
    void draw_body();
    void draw_choice(int index, ImVec2 size);

    session::LevelPicker& picker_;
    Dialog dialog_{"levels_in_code", true};
};

} // namespace phasewright::ui
