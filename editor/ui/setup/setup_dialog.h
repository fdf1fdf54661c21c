// Set Up Game: the kind of game and a row for each glyph, beside a preview and the pictures.
#pragma once

#include "editor/ui/base/dialog.h"
#include "editor/ui/setup/glyph_table.h"
#include "editor/ui/setup/setup_preview.h"

namespace phasewright::ui {

class SetupDialog {
public:
    SetupDialog(Shell& shell, session::GameSetup& setup, session::LegendEditor& legend);

private:
    void draw();
    void draw_body();
    /// Other dialogs take all keys. This one lets a few of the window's shortcuts through.
    void run_shortcut();
    void draw_rules(model::Settings& settings);
    void draw_buttons(model::Settings& settings);

    session::Session& session_;
    const FrameInput& input_;
    session::GameSetup& setup_;
    Dialog dialog_{"set_up"};
    PictureList pictures_;
    GlyphTable table_;
    SetupPreview preview_;
};

} // namespace phasewright::ui
