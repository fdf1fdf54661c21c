#include "editor/session/export/export_preview.h"

#include "editor/pipeline/export/export.h"

#include <utility>

namespace phasewright::session {

void ExportPreview::refresh() {
    const auto pictures = appearance_.pictures();
    const std::pair wanted{session_.revision(), pictures->revision()};
    if (std::exchange(made_for_, wanted) == wanted) {
        return;
    }
    job_.start([this, pictures, project = session_.committed()](const std::stop_token& stop) {
        const auto output = std::make_shared<const Result<pipeline::Output>>(pipeline::build_export(
            project, *pictures, [&](double) { return !stop.stop_requested(); }));
        return [this, output] { output_ = output; };
    });
}

void ExportPreview::forget() {
    job_.cancel();
    made_for_ = {};
    output_.reset();
}

} // namespace phasewright::session
