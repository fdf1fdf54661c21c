// The session's notices, stacked over the top of the canvas, and its questions.
#pragma once

#include "editor/session/session.h"
#include "editor/ui/base/dialog.h"

namespace phasewright::ui {

class Notices {
public:
    explicit Notices(session::Session& session) : session_(session) {}

    void draw(const Rect& canvas);

private:
    struct Shown {
        Error notice;
        double until = 0;
    };

    /// Returns whether it was dismissed.
    bool draw_notice(const Error& notice, int slot, ImVec2& top_middle, float width);

    session::Session& session_;
    std::vector<Shown> shown_;
};

class QuestionDialog {
public:
    explicit QuestionDialog(session::Dialogue& dialogue) : dialogue_(dialogue) {}

    void draw();

private:
    session::Dialogue& dialogue_;
    Dialog dialog_;
};

} // namespace phasewright::ui
