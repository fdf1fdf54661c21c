// The control for the value of a typed field.
#pragma once

#include "editor/model/field.h"

namespace phasewright::ui {

/// Draws the control for the field's type, with no name, as wide as ImGui::SetNextItemWidth says.
/// Returns whether it changed the value.
bool field_value_control(const model::FieldSpec& spec, model::FieldValue& value);
/// Makes the next control leave room for so many icon buttons at the end of its row.
void leave_room_for_icons(int count);

} // namespace phasewright::ui
