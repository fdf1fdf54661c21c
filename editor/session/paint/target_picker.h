// Waits for the click that says where stairs lead, or what a field points at.
#pragma once

#include "editor/model/edits/things.h"
#include "editor/session/session.h"

namespace phasewright::session {

class TargetPicker {
public:
    explicit TargetPicker(Session& session) : session_(session) {}

    /// Goes to the floor that such stairs usually lead to. The things are of the current phase.
    void start_for_stairs(std::vector<model::ThingKey> stairs);
    void start_for_field(std::vector<model::ThingKey> things, model::FieldSpec field);

    /// Adding, moving or removing phases meanwhile does no harm; removing the things' own ends it.
    bool active() const { return home().has_value(); }
    std::string hint() const;
    /// Makes the link to a cell of the current phase, and goes back to the things.
    void pick(Cell cell);
    /// Goes back to the things.
    void cancel();
    void forget() { things_.clear(); }

private:
    std::optional<int> home() const;
    Status link_stairs_to(model::Project& project, int from, Cell cell) const;
    Status point_field_at(model::Project& project, int from, Cell cell) const;

    Session& session_;
    std::string phase_name_;
    std::vector<model::ThingKey> things_;
    /// Unset for the destination of stairs.
    std::optional<model::FieldSpec> field_;
    Role landing_role_ = Role::stairs_up;
};

} // namespace phasewright::session
