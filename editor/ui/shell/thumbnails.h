// Small pictures of phases, made again only when the phase or its look changes.
#pragma once

#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class Thumbnails {
public:
    explicit Thumbnails(Shell& shell) : shell_(shell) {}

    /// Draws a phase of the committed project as large as fits the area. Returns where it went.
    Rect draw(int phase, const Rect& area);

private:
    struct Entry {
        model::Shared<model::Phase> phase;
        pipeline::Look look;
        ImVec2 room;
        Texture texture;
        int last_frame = 0;
    };

    Shell& shell_;
    std::vector<Entry> entries_;
};

} // namespace phasewright::ui
