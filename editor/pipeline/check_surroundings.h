// Gives the checks what they cannot reach themselves: a project's pictures.
#pragma once

#include "editor/analysis/survey.h"
#include "editor/pipeline/picture_store.h"

namespace phasewright::pipeline {

analysis::Surroundings check_surroundings(const std::shared_ptr<PictureStore>& pictures);

} // namespace phasewright::pipeline
