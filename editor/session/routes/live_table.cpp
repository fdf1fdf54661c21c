#include "editor/session/routes/live_table.h"

namespace phasewright::session {

std::shared_ptr<const compile::CompiledTable> LiveTable::get() {
    const model::Project& project = session_.project();
    const model::Phase& phase = session_.phase();
    if (!table_ || !settings_.same_as(project.settings) || !routes_.same_as(phase.routes) ||
        waves_ != phase.waves || size_ != phase.size()) {
        table_ = std::make_shared<compile::CompiledTable>(compile::compile_table(project, phase));
        settings_ = project.settings;
        routes_ = phase.routes;
        waves_ = phase.waves;
        size_ = phase.size();
    }
    return table_;
}

} // namespace phasewright::session
