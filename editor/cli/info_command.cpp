#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_info_command(Command&) {}

} // namespace phasewright::cli
