// The files that an export would write, made in the background and never put on disk.
#pragma once

#include "editor/pipeline/export/target.h"
#include "editor/session/appearance.h"

namespace phasewright::session {

class ExportPreview {
public:
    ExportPreview(Session& session, Appearance& appearance)
        : session_(session), appearance_(appearance), job_(session.inbox()) {}

    /// Starts again if the project or a picture has changed since the last call.
    void refresh();
    void forget();

    /// Null until the first is ready. It is the one before while `working`.
    const std::shared_ptr<const Result<pipeline::Output>>& output() const { return output_; }
    bool working() const { return job_.running(); }

private:
    Session& session_;
    Appearance& appearance_;
    /// The revisions of the project and of its pictures.
    std::pair<Revision, std::uint64_t> made_for_;
    std::shared_ptr<const Result<pipeline::Output>> output_;
    Job job_;
};

} // namespace phasewright::session
