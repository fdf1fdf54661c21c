// The commands of phasec. Each has a source file of its own.
#pragma once

#include "editor/cli/command_line.h"

namespace phasewright::cli {

void add_new_command(Command& phasec);
void add_info_command(Command& phasec);
void add_export_command(Command& phasec);
void add_import_command(Command& phasec);
void add_check_command(Command& phasec);
void add_solve_command(Command& phasec);
void add_replay_command(Command& phasec);
void add_trace_command(Command& phasec);
void add_generate_command(Command& phasec);
void add_paint_command(Command& phasec);
void add_render_command(Command& phasec);
void add_sheet_command(Command& phasec);

} // namespace phasewright::cli
