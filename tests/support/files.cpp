#include "tests/support/files.h"

#include "formats/core/file.h"

#include <cstdlib>
#include <fstream>

namespace phasewright::testing {

TempDir::TempDir() {
    std::string pattern = std::filesystem::temp_directory_path() / "phasewright-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make " + pattern);
    }
    path_ = pattern;
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name,
                                     std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string TempDir::read(const std::filesystem::path& name) const {
    const auto bytes = formats::read_file(path_ / name);
    if (!bytes) {
        throw std::runtime_error(describe(bytes.error()));
    }
    return *bytes;
}

std::filesystem::path source_dir() {
    return PHASEWRIGHT_SOURCE_DIR;
}

std::filesystem::path bin_dir() {
    return PHASEWRIGHT_BIN_DIR;
}

std::optional<std::filesystem::path> corpus_dir() {
    const char* folder = std::getenv("PHASEWRIGHT_CORPUS");
    if (folder == nullptr || !std::filesystem::is_directory(folder)) {
        return std::nullopt;
    }
    return folder;
}

} // namespace phasewright::testing
