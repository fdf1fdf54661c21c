#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_check_command(Command&) {}

} // namespace phasewright::cli
