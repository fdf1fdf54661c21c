#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

ExportJob::ExportJob(model::Project project, PictureStore& pictures, Progress progress)
    : project_(std::move(project)), pictures_(&pictures), progress_(std::move(progress)) {}

const Look& ExportJob::look() {
    if (!look_) {
        look_.emplace(project_, *pictures_);
    }
    return *look_;
}

Status ExportJob::advance(int step, int count) const {
    if (progress_ && !progress_(static_cast<double>(step) / std::max(1, count))) {
        return fail("the export was cancelled; nothing was written");
    }
    return {};
}

} // namespace phasewright::pipeline
