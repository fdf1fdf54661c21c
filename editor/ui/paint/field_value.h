// The control for the value of a typed field.
#pragma once

#include "editor/model/field.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

/// What a number can be set to.
struct FieldBounds {
    std::int64_t min_integer = -1'000'000'000'000'000'000;
    std::int64_t max_integer = 1'000'000'000'000'000'000;
    /// On either side of 0.
    double largest_real = 1e18;
};

/// Draws the control for the field's type, with no name, as wide as ImGui::SetNextItemWidth says.
/// Returns whether it changed the value.
bool field_value_control(const model::FieldSpec& spec, model::FieldValue& value,
                         const FieldBounds& bounds = {});
/// The same for a field of this tile. One in which its rule keeps a glyph offers the tiles.
bool tile_value_control(Shell& shell, const model::Tile& tile, const model::FieldSpec& spec,
                        model::FieldValue& value);
/// Makes the next control leave room for so many icon buttons at the end of its row.
void leave_room_for_icons(int count);

} // namespace phasewright::ui
