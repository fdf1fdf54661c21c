#include "editor/storage/import/project_pictures.h"

#include "formats/core/path_text.h"

namespace phasewright::storage {

void change_pictures(model::Project& project, const std::function<void(model::Picture&)>& change) {
    for (model::Tile& tile : project.legend.edit().tiles) {
        change(tile.picture);
        for (model::Variant& variant : tile.variants) {
            change(variant.picture);
        }
        for (model::Frame& frame : tile.frames) {
            change(frame.picture);
        }
    }
    for (auto& phase : project.phases) {
        for (model::Wave& wave : phase.edit().waves) {
            change(wave.picture);
            for (model::Frame& frame : wave.frames) {
                change(frame.picture);
            }
        }
    }
}

void change_picture_paths(model::Project& project,
                          const std::function<void(std::string&)>& change) {
    const auto visit = [&](std::string& path) {
        if (!path.empty() && !colour_in_place_of_path(path)) {
            change(path);
        }
    };
    change_pictures(project, [&](model::Picture& picture) { visit(picture.image); });
    for (model::Sheet& sheet : project.legend.edit().sheets) {
        visit(sheet.image);
    }
    for (auto& phase : project.phases) {
        visit(phase.edit().background);
    }
}

std::string path_from_root(const std::filesystem::path& root,
                           const std::filesystem::path& picture) {
    std::error_code ignored;
    const auto file = std::filesystem::absolute(picture, ignored).lexically_normal();
    const auto folder = std::filesystem::absolute(root / ".", ignored).lexically_normal();
    return path_text(file.lexically_proximate(folder));
}

} // namespace phasewright::storage
