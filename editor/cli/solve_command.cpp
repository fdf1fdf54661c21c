#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_solve_command(Command&) {}

} // namespace phasewright::cli
