// Projects with behaviours and scripts, written as rows of text.
#pragma once

#include "formats/core/random.h"
#include "tests/support/kind_projects.h"

namespace phasewright::testing {

/// Gives these glyphs their behaviours: `/` switch, `|` gate, `_` plate, `B` block, `T` teleporter,
/// `~` ice, `}` conveyor, `)` one-way, `%` crumbling, `C` chaser, `?` sign, `O` doorway. In each
/// phase, the switches and plates open the gates in reading order.
model::Project with_behaviours(model::Project project);
/// Makes `x` a marker with this script, as "rules/x.lua".
model::Project with_script(model::Project project, const std::string& text);

/// Puts each of the glyphs on a cell that holds `free`.
void scatter(Rows& rows, std::string_view glyphs, char free, Random& random);

} // namespace phasewright::testing
