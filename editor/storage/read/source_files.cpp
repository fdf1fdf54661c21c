#include "editor/storage/read/source_files.h"

#include "formats/core/file.h"
#include "formats/core/path_text.h"
#include "formats/encoding.h"

namespace phasewright::storage {

std::string SourceFiles::full_name(const std::string& path) const {
    return path_text(root_ / path);
}

void SourceFiles::set_options(const OpenOptions& options, const std::string& usual_encoding) {
    options_ = options;
    options_.encoding = options.encoding.empty() ? usual_encoding : options.encoding;
}

bool SourceFiles::exists(const std::string& path) const {
    if (overlay_ != nullptr && overlay_->contains(path)) {
        return overlay_->at(path).has_value();
    }
    std::error_code ignored;
    return std::filesystem::exists(root_ / path, ignored);
}

Result<std::string> SourceFiles::read(const std::string& path) {
    const bool overlaid = overlay_ != nullptr && overlay_->contains(path);
    Result<std::string> bytes =
        overlaid ? overlay_->at(path).value_or("") : formats::read_file(root_ / path);
    if (bytes) {
        fingerprints_[path] = fingerprint_of(*bytes);
    }
    return bytes;
}

Result<const LevelFile*> SourceFiles::level_file(const std::string& path) {
    if (!level_files_.contains(path)) {
        auto text = read(path).and_then([&](const std::string& bytes) {
            auto file = formats::TextFile::from_bytes(bytes, encoding());
            if (!file && options_.on_undecodable) {
                const auto decoded = formats::decode(bytes, encoding());
                const bool binary = (decoded ? *decoded : bytes).find('\0') != std::string::npos;
                if (binary || !decoded) {
                    options_.on_undecodable(full_name(path), binary);
                }
            }
            return file;
        });
        if (!text) {
            return fail(in_file(text.error(), full_name(path)));
        }
        level_files_.try_emplace(path, std::make_shared<formats::TextFile>(std::move(*text)), path);
    }
    return &level_files_.at(path);
}

Fingerprint SourceFiles::fingerprint(const std::string& path) const {
    const auto found = fingerprints_.find(path);
    return found == fingerprints_.end() ? no_file : found->second;
}

Error in_file(Error error, const std::string& file) {
    if (error.place.file.empty()) {
        error.place.file = file;
    }
    return error;
}

} // namespace phasewright::storage
