#include "editor/pipeline/nearby_pictures.h"

#include "editor/storage/guess/game_files.h"

namespace phasewright::pipeline {

std::vector<std::string> nearby_pictures(const std::filesystem::path& root) {
    return storage::find_game_files(root).pictures;
}

} // namespace phasewright::pipeline
