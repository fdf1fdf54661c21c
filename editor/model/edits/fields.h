// Edits of the fields that a tile declares for its things.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

/// Adds a text field with a free name.
void add_field(Project& project, TileId tile);
/// Replaces a declaration. The things' values follow a new name, and are converted to a new type
/// where they can be.
Status change_field(Project& project, TileId tile, int index, FieldSpec spec);
/// Takes the values of its things along.
void remove_field(Project& project, TileId tile, int index);

/// A value as the field holds it, or nothing if it has no meaning there.
std::optional<FieldValue> converted_for(const FieldSpec& spec, const FieldValue& value);
/// What a field of this type holds until it is set.
FieldValue blank_value(const FieldSpec& spec);
std::string field_text(const FieldValue& value);

} // namespace phasewright::model
