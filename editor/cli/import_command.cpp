#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_import_command(Command&) {}

} // namespace phasewright::cli
