#include "editor/storage/write/compose.h"

#include "editor/storage/read/guess_legend.h"
#include "editor/storage/read/source_files.h"
#include "editor/storage/write/grid_files.h"
#include "editor/storage/write/name_files.h"
#include "editor/storage/write/records.h"
#include "formats/core/path_text.h"

namespace phasewright::storage {
namespace {

class Composer {
public:
    explicit Composer(Document& document)
        : document_(document), project_(document.project), disk_(document.disk) {}

    Result<FileSet> run() {
        name_files(document_);
        for (const std::string& path : disk_.discarded) {
            files_[path] = std::nullopt;
        }
        for (const auto& [path, layers] : layers_by_file(project_)) {
            if (const Status added = add_grid_file(path, layers); !added) {
                return fail(in_file(added.error(), full_name(path)));
            }
        }
        for (const auto& phase : project_.phases) {
            const std::string path = phase_file_path(phase->layers.front().file.path, phase->name);
            if (const Status added = add_phase_file(path, *phase); !added) {
                return fail(in_file(added.error(), full_name(path)));
            }
        }
        if (const Status added = add_project_file(); !added) {
            return fail(in_file(added.error(), full_name(disk_.project_path)));
        }
        return std::move(files_);
    }

private:
    std::string full_name(const std::string& path) const {
        return path_text(document_.root / path);
    }

    Status add_grid_file(const std::string& path, const std::vector<LayerAt>& layers) {
        return rewrite_grid_file(document_, layers)
            .and_then([&](const auto& text) {
                if (!layer_at(project_, layers.front()).file.text->shape.literal) {
                    level_files_.emplace(path, as_project_reads({text, path},
                                                                static_cast<int>(layers.size()),
                                                                *project_.legend));
                }
                return text->to_bytes(project_.settings->encoding);
            })
            .map([&](std::string bytes) { files_[path] = std::move(bytes); });
    }

    Status add_phase_file(const std::string& path, const model::Phase& phase) {
        const model::GridFile& grid = phase.layers.front().file;
        const model::Legend& legend = *project_.legend;
        PhaseFileText& own = disk_.phase_texts[phase_text_key(grid)];
        const auto old = own.text ? read_phase_file(*own.text, {}, legend) : PhaseFile{};
        const auto text = old.and_then([&](const PhaseFile& before) {
            return write_phase_file(phase_file_of(legend, phase, level_files_, before),
                                    own.text.get(), legend);
        });
        if (!text) {
            return fail(text.error());
        }
        if (own.path != path) {
            keep_stray_file(path);
            if (own.text && !own.path.empty()) {
                files_.try_emplace(own.path, std::nullopt);
            }
        }
        files_[path] = *text;
        const bool same = own.text && *text == *own.text;
        own = {path, same ? own.text : *text ? std::make_shared<std::string>(**text) : nullptr};
        return *text && !same ? read_phase_file(**text, {}, legend).map([](auto&&) {}) : Status();
    }

    /// The file of a phase that was removed may lie where another phase's now belongs.
    void keep_stray_file(const std::string& path) {
        if (document_.untitled || files_.contains(path) || live_phase_files_.contains(path)) {
            return;
        }
        if (const Fingerprint stray = fingerprint_on_disk(document_.root / path);
            stray != no_file) {
            disk_.files.try_emplace(path, stray);
            disk_.unread.insert(path);
        }
    }

    std::set<std::string> phase_files_in_use() const {
        std::set<std::string> paths;
        for (const auto& phase : project_.phases) {
            const model::GridFile& grid = phase->layers.front().file;
            if (const auto own = disk_.phase_texts.find(phase_text_key(grid));
                own != disk_.phase_texts.end()) {
                paths.insert(own->second.path);
            }
        }
        return paths;
    }

    /// Leaves out the two keys whose defaults depend on the project, if they were left out.
    void keep_implied_keys(ProjectFile& contents, const ProjectFile& old) const {
        if (old.settings.name.empty() &&
            contents.settings.name == path_text(document_.root.filename())) {
            contents.settings.name.clear();
        }
        if (old.empty.empty() && project_.legend->empty == guess_empty(project_)) {
            contents.empty.clear();
        }
    }

    Status add_project_file() {
        ProjectFile contents = project_file_of(project_);
        const std::string* old_text = disk_.project_text.get();
        if (old_text != nullptr) {
            read_project_file(*old_text, {}).map([&](const ProjectFile& old) {
                keep_implied_keys(contents, old);
            });
        }
        return write_project_file(contents, old_text).and_then([&](const std::string& text) {
            files_[disk_.project_path] = text;
            disk_.project_text = std::make_shared<std::string>(text);
            // What could not be opened again must not replace what could.
            return read_project_file(text, {}).map([](auto&&) {});
        });
    }

    Document& document_;
    model::Project& project_;
    DiskState& disk_;
    const std::set<std::string> live_phase_files_ = phase_files_in_use();
    std::map<std::string, LevelFile> level_files_;
    FileSet files_;
};

} // namespace

Result<FileSet> compose(Document& document) {
    return Composer(document).run();
}

void drop_unchanged(FileSet& files, const DiskState& disk) {
    std::erase_if(files, [&](const auto& file) {
        const auto known = disk.files.find(file.first);
        return fingerprint_of_file(file.second) ==
               (known == disk.files.end() ? no_file : known->second);
    });
}

} // namespace phasewright::storage
