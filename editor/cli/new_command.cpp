#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_new_command(Command&) {}

} // namespace phasewright::cli
