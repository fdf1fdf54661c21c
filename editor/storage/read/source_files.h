// The files from which one project is being read.
#pragma once

#include "editor/storage/open.h"
#include "editor/storage/read/shapes.h"

namespace phasewright::storage {

/// Paths are relative to the root. Reads each level file once.
class SourceFiles {
public:
    /// The files of `overlay`, which must outlive this, stand in for those on disk.
    explicit SourceFiles(std::filesystem::path root, const FileSet* overlay = nullptr)
        : root_(std::move(root)), overlay_(overlay) {}

    const std::filesystem::path& root() const { return root_; }
    /// For messages.
    std::string full_name(const std::string& path) const;
    /// `usual_encoding` serves where the options name none.
    void set_options(const OpenOptions& options, const std::string& usual_encoding);
    const OpenOptions& options() const { return options_; }
    const std::string& encoding() const { return options_.encoding; }

    bool exists(const std::string& path) const;
    Result<std::string> read(const std::string& path);
    Result<const LevelFile*> level_file(const std::string& path);
    /// Of what `read` gave; `no_file` if the file was not read.
    Fingerprint fingerprint(const std::string& path) const;

private:
    std::filesystem::path root_;
    const FileSet* overlay_;
    OpenOptions options_{"utf-8"};
    std::map<std::string, LevelFile> level_files_;
    std::map<std::string, Fingerprint> fingerprints_;
};

/// The error, placed in `file` unless it names one already.
Error in_file(Error error, const std::string& file);

} // namespace phasewright::storage
