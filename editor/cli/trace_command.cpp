#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_trace_command(Command&) {}

} // namespace phasewright::cli
