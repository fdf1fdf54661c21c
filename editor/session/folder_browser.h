// The state of the file browser: the folder shown, what is in it, and what would be chosen.
#pragma once

#include "editor/session/dialogue.h"
#include "editor/system/folders.h"

namespace phasewright::session {

class FolderBrowser {
public:
    struct Entry {
        std::string name;
        bool is_folder = false;
        /// A folder that holds a project file.
        bool is_project = false;
    };

    explicit FolderBrowser(FileRequest request);

    const FileRequest& request() const { return request_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Folders first, each kind in natural order, without hidden ones.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Why the folder could not be listed.
    const std::string& problem() const { return problem_; }
    /// Home, the working folder and the like.
    const std::vector<system::NamedFolder>& shortcuts() const { return shortcuts_; }
    void go_to(const std::filesystem::path& folder);

    /// A name in the folder or a whole path; `~` is the home folder. Empty means the folder itself.
    const std::string& typed() const { return typed_; }
    void type(std::string text) { typed_ = std::move(text); }
    std::filesystem::path target() const;

    /// Why the target cannot be chosen, or nothing.
    std::string obstacle() const;
    /// Whether the target is a folder where a file is wanted, so that choosing it looks inside.
    bool leads_inside() const;
    bool would_replace() const;

private:
    bool wanted(const std::filesystem::path& file) const;

    FileRequest request_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::vector<system::NamedFolder> shortcuts_;
    std::string problem_;
    std::string typed_;
};

} // namespace phasewright::session
