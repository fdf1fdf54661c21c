#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_generate_command(Command&) {}

} // namespace phasewright::cli
