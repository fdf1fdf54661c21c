// The Text tab: the phase as it will be saved, and beside it how that text is read.
#pragma once

#include "editor/session/files/text_editor.h"
#include "editor/ui/base/dialog.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class TextTab : public session::Feature {
public:
    TextTab(Shell& shell, session::Files& files, session::TextEditor& text);

private:
    void draw();
    void draw_text_box(const storage::LevelText& level, Rect area);
    void draw_shape(const storage::LevelText& level);
    void draw_encoding_dialog();

    Shell& shell_;
    session::Files& files_;
    session::TextEditor& text_;
    Dialog encoding_dialog_{"encoding"};
    std::string encoding_;
};

} // namespace phasewright::ui
