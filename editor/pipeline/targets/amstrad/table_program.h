// The Locomotive BASIC program that plays a phase's time table without 8BP's router.
#pragma once

#include "editor/compile/table/compile_table.h"

namespace phasewright::pipeline::amstrad {

/// The table is one that `flights_of` accepts. Warns of a program too large for the machine, and
/// gives none if BASIC could not even number its rows.
std::optional<std::string> table_program(const std::string& title, const model::Project& project,
                                         const model::Phase& phase,
                                         const compile::CompiledTable& table,
                                         std::vector<Error>& warnings);

} // namespace phasewright::pipeline::amstrad
