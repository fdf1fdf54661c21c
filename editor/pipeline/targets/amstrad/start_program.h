// The Locomotive BASIC program that draws a phase's grid and starts its routed sprites.
#pragma once

#include "editor/pipeline/targets/amstrad/route_file.h"

namespace phasewright::pipeline::amstrad {

/// Lines 10 to 40 of both programs: they start the library and clear its sprites.
std::string opening_lines(const std::string& title, std::string_view purpose);

/// A grid that `|LAYOUT` cannot draw is left out, with a warning.
std::string start_program(const std::string& title, const model::Project& project,
                          const model::Phase& phase, const RouteFile& routes,
                          std::vector<Error>& warnings);

} // namespace phasewright::pipeline::amstrad
