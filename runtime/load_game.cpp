#include "formats/core/export_files.h"
#include "runtime/game.h"

namespace phasewright::runtime {

Result<Game> load_game(const std::filesystem::path& folder) {
    return formats::read_export_folder(folder).and_then(make_game);
}

} // namespace phasewright::runtime
