#include "editor/storage/tiled/tiled_import.h"

#include "formats/unicode.h"

namespace phasewright::storage {

bool is_tiled_map(const std::filesystem::path& path) {
    std::string extension = path.extension().string();
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

Result<ImportedMap> import_tiled_map(const std::filesystem::path& map,
                                     const std::filesystem::path& /*root*/) {
    return fail({map.string()}, "Tiled maps cannot be read yet");
}

} // namespace phasewright::storage
