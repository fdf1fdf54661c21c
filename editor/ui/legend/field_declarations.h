// The part of the tile inspector that declares the fields of a tile's things.
#pragma once

#include "editor/session/session.h"

namespace phasewright::ui {

void draw_field_declarations(session::Session& session, model::TileId tile);

} // namespace phasewright::ui
