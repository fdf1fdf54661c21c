// The Inspector for the selected things: id, ground, destination, and the fields that they share.
#pragma once

#include "editor/session/paint/shared_fields.h"
#include "editor/session/paint/stair_signs.h"
#include "editor/session/paint/thing_tool.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class ThingInspector {
public:
    ThingInspector(Shell& shell, session::ThingTool& tool, session::Painting& painting)
        : shell_(shell), tool_(tool), painting_(painting) {}

    void draw();

private:
    void draw_list();
    void draw_identity(const model::ThingEntry& thing);
    void draw_destination(const model::ThingEntry& stairs);
    void draw_fields(const model::ThingEntry& first);
    void draw_field(const model::Tile& tile, const session::SharedField& field);
    void set_field(const std::string& name, const std::optional<model::FieldValue>& value);

    Shell& shell_;
    session::ThingTool& tool_;
    session::Painting& painting_;
    session::StairSigns signs_;
    /// Every thing of the phase, for the list, and the state in which they were found.
    std::vector<model::ThingEntry> listed_;
    std::pair<session::Revision, int> listed_in_;
    std::string query_;
};

} // namespace phasewright::ui
