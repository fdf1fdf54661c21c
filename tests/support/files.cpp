#include "tests/support/files.h"

#include "formats/core/file.h"

#include <cstdlib>
#include <fstream>
#include <random>

namespace phasewright::testing {

TempDir::TempDir() {
    do {
        path_ = path_text(std::filesystem::temp_directory_path() /
                          ("phasewright-" + std::to_string(std::random_device()())));
    } while (!std::filesystem::create_directory(path_));
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name,
                                     std::string_view bytes) const {
    std::filesystem::path file = *this / name;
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
    return path_text(std::filesystem::absolute(PHASEWRIGHT_SOURCE_DIR));
}

std::filesystem::path bin_dir() {
    return path_text(std::filesystem::absolute(PHASEWRIGHT_BIN_DIR));
}

std::filesystem::path phasec_program() {
    return bin_dir() / (system::on_windows ? "phasec.exe" : "phasec");
}

std::optional<std::filesystem::path> corpus_dir() {
    const char* folder = std::getenv("PHASEWRIGHT_CORPUS");
    if (folder == nullptr || !std::filesystem::is_directory(folder)) {
        return std::nullopt;
    }
    return path_text(std::filesystem::absolute(folder));
}

} // namespace phasewright::testing
