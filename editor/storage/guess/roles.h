// Turns what a glyph or a name stands for into a role of the legend.
#pragma once

#include "editor/storage/guess/evidence.h"

namespace phasewright::storage {

/// The role that a name such as "Wall" or "jugador" asks for.
std::optional<Role> role_named(std::string_view name);

/// Gives each tile its role and its name, for the project's kind of game.
void give_roles(model::Project& project, const Readings& readings);
/// The reverse, for tiles whose roles are settled.
Readings readings_of_roles(const model::Legend& legend, const std::string& why);

} // namespace phasewright::storage
