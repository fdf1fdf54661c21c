#include "editor/cli/commands.h"

namespace phasewright::cli {

void add_replay_command(Command&) {}

} // namespace phasewright::cli
