// Fitting a route to a machine whose velocities are whole numbers.
#pragma once

#include "editor/model/route.h"

namespace phasewright::model {

/// Gives each straight leg one velocity in whole units, near its present speed, so that it costs
/// one row even with no fraction bits. A node moves only a little: a leg whose slant no such
/// velocity comes near gets a bend instead.
void snap_to_whole_speeds(Route& route);

} // namespace phasewright::model
