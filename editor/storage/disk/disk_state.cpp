#include "editor/storage/disk/disk_state.h"

#include "formats/core/file.h"
#include "formats/core/random.h"

#include <algorithm>
#include <cstring>

namespace phasewright::storage {

Fingerprint fingerprint_of(std::string_view bytes) {
    Fingerprint hash = scramble(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
        hash = scramble(hash + word + 1);
    }
    return std::max(hash, no_file + 1);
}

Fingerprint fingerprint_on_disk(const std::filesystem::path& file) {
    const auto bytes = formats::read_file(file);
    return bytes ? fingerprint_of(*bytes) : no_file;
}

std::filesystem::path full_path(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto full = std::filesystem::absolute(path, ignored).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

std::vector<std::string> changed_on_disk(const std::filesystem::path& root, const DiskState& disk) {
    std::vector<std::string> changed;
    for (const auto& [path, known] : disk.files) {
        if (fingerprint_on_disk(root / path) != known) {
            changed.push_back(path);
        }
    }
    return changed;
}

} // namespace phasewright::storage
