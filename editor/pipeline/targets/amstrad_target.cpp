#include "editor/pipeline/targets/amstrad_target.h"

#include "editor/pipeline/export/identifiers.h"
#include "editor/pipeline/targets/amstrad/start_program.h"
#include "editor/pipeline/targets/amstrad/table_program.h"
#include "editor/pipeline/targets/code/code_page.h"

#include <fmt/core.h>

namespace phasewright::pipeline {
namespace {

Status add_amstrad_phase(Output& output, const model::Project& project, const model::Phase& phase) {
    const compile::CompiledTable table = compile::compile_table(project, phase);
    if (!table.faults.empty()) {
        return fail(table.faults.front().error);
    }
    const auto flights = amstrad::flights_of(project, phase, table);
    const auto routes = flights.and_then(
        [&](const auto& all) { return amstrad::route_file_of(phase, all, output.warnings); });
    if (!routes) {
        return fail(routes.error());
    }
    const auto add = [&](std::string_view ending, const std::string& text) {
        output.files.push_back({phase.name + std::string(ending), with_dos_line_ends(text)});
    };
    // The machine's characters are ASCII, and a bar in a BASIC remark corrupts its line.
    const std::string title = identifier_from(phase.name, "phase");
    add(".8bp.bas", amstrad::start_program(title, project, phase, *routes, output.warnings));
    if (flights->empty()) {
        return {};
    }
    output.files.push_back({phase.name + ".routes.asm", amstrad::assembly_of(title, *routes)});
    if (const auto program =
            amstrad::table_program(title, project, phase, table, output.warnings)) {
        add(".table.bas", *program);
    }
    return {};
}

} // namespace

Result<Output> write_amstrad_target(ExportJob& job) {
    const model::Project& project = job.project();
    Output output;
    for (int index = 0; index < project.phase_count(); ++index) {
        const Status added = job.advance(index, project.phase_count()).and_then([&] {
            return add_amstrad_phase(output, project, project.phase(index));
        });
        if (!added) {
            return fail(added.error());
        }
    }
    return output;
}

} // namespace phasewright::pipeline
