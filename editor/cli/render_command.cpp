#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_render_command(Command&) {}

} // namespace phasewright::cli
