// Shows on the canvas what each switch opens, and where each teleporter leads.
#pragma once

#include "editor/model/things.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class LinkOverlay {
public:
    explicit LinkOverlay(Shell& shell);

private:
    bool shown() const;
    void find_links(const model::Project& project, int phase);
    void draw(const View& view);

    Shell& shell_;
    std::vector<std::pair<Cell, model::Destination>> links_;
    /// Where `links_` were found.
    model::Project project_;
    int phase_ = -1;
};

} // namespace phasewright::ui
