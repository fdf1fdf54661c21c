#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_export_command(Command&) {}

} // namespace phasewright::cli
