#include "editor/storage/import/import.h"

#include "editor/model/edits/names.h"
#include "editor/storage/disk/atomic_file.h"
#include "editor/storage/import/add_phases.h"
#include "editor/storage/import/project_pictures.h"
#include "editor/storage/open.h"
#include "editor/storage/save.h"
#include "formats/core/file.h"

namespace phasewright::storage {
namespace {

std::vector<std::string> phase_names_from(const model::Project& project, int first) {
    std::vector<std::string> names;
    for (int index = first; index < project.phase_count(); ++index) {
        names.push_back(project.phase(index).name);
    }
    return names;
}

Result<ImportReport> add_and_report(model::Project& home, model::Project guest) {
    const int first = home.phase_count();
    return add_phases(home, std::move(guest)).map([&](std::vector<Error> notes) {
        return ImportReport{phase_names_from(home, first), std::move(notes)};
    });
}

/// The pictures on their way into a project's tiles folder.
class IncomingPictures {
public:
    explicit IncomingPictures(std::filesystem::path root) : root_(std::move(root)) {}

    /// The path that the picture will have. A file that holds the same bytes already is shared.
    std::string path_for(const std::filesystem::path& file) {
        const auto [slot, is_new] = paths_.try_emplace(file);
        if (!is_new) {
            return slot->second;
        }
        const auto bytes = formats::read_file(file);
        const auto path_of = [&](const std::string& stem) {
            return "tiles/" + stem + file.extension().string();
        };
        slot->second = path_of(model::free_name(file.stem().string(), [&](const std::string& stem) {
            const auto there = contents_of(path_of(stem));
            return there && (!bytes || *there != *bytes);
        }));
        // A picture that the source lacks stays missing, and the project says so when it opens.
        if (bytes && !contents_of(slot->second)) {
            copies_[slot->second] = *bytes;
        }
        return slot->second;
    }

    Status write() const {
        for (const auto& [path, bytes] : copies_) {
            if (Status written = write_file(root_ / path, bytes); !written) {
                return written;
            }
        }
        return {};
    }

    void take_back() const {
        std::error_code ignored;
        for (const auto& [path, bytes] : copies_) {
            std::filesystem::remove(root_ / path, ignored);
        }
    }

private:
    Result<std::string> contents_of(const std::string& path) const {
        const auto copy = copies_.find(path);
        return copy != copies_.end() ? copy->second : formats::read_file(root_ / path);
    }

    std::filesystem::path root_;
    std::map<std::filesystem::path, std::string> paths_;
    /// By path. None of these files exists before `write`.
    std::map<std::string, std::string> copies_;
};

Result<ImportReport> add_to_saved_project(Document source, const std::filesystem::path& folder) {
    auto home = open(folder);
    if (!home) {
        return fail(home.error());
    }
    IncomingPictures pictures(home->root);
    change_picture_paths(source.project,
                         [&](std::string& path) { path = pictures.path_for(source.root / path); });
    auto report = add_and_report(home->project, std::move(source.project));
    if (!report) {
        return report;
    }
    if (const Status saved = pictures.write().and_then([&] { return save(*home); }); !saved) {
        pictures.take_back();
        return fail(saved.error());
    }
    return report;
}

} // namespace

Result<ImportReport> import_into_folder(Document source, const std::filesystem::path& folder) {
    if (std::error_code ignored; std::filesystem::exists(folder / project_file_name, ignored)) {
        return add_to_saved_project(std::move(source), folder);
    }
    return save_as(source, folder).map([&] {
        return ImportReport{phase_names_from(source.project, 0)};
    });
}

Result<ImportReport> import_into_project(Document source, model::Project& project,
                                         const std::filesystem::path& root) {
    change_picture_paths(source.project, [&](std::string& path) {
        path = (source.root / path).lexically_normal().lexically_proximate(root).generic_string();
    });
    return add_and_report(project, std::move(source.project));
}

} // namespace phasewright::storage
