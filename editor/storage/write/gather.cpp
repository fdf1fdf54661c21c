#include "editor/storage/write/gather.h"

#include "editor/storage/import/project_pictures.h"
#include "editor/storage/script_files.h"
#include "formats/core/file.h"
#include "formats/core/path_text.h"

#include <fmt/core.h>

namespace phasewright::storage {
namespace {

namespace fs = std::filesystem;
using PathVisitor = std::function<void(std::string&)>;

void visit_grid_paths(model::Project& project, const PathVisitor& visit) {
    for (auto& phase : project.phases) {
        for (model::Layer& layer : phase.edit().layers) {
            visit(layer.file.path);
        }
    }
}

bool leads_outside(const fs::path& path) {
    return path.is_absolute() || (!path.empty() && *path.lexically_normal().begin() == "..");
}

/// Gives each path that leads outside a free one in `folder`, and returns the changes.
template <class Visit>
std::map<std::string, std::string> bring_inside(model::Project& project, Visit visit_paths,
                                                const std::string& folder) {
    std::set<fs::path> taken;
    visit_paths(project,
                [&](std::string& path) { taken.insert(fs::path(path).lexically_normal()); });
    std::map<std::string, std::string> moved;
    visit_paths(project, [&](std::string& path) {
        if (!leads_outside(path)) {
            return;
        }
        std::string& inside = moved[path];
        const fs::path outside = path;
        for (int number = 1; inside.empty(); ++number) {
            const std::string tried = fmt::format("{}/{}{}{}", folder, path_text(outside.stem()),
                                                  number > 1 ? fmt::format("-{}", number) : "",
                                                  path_text(outside.extension()));
            inside = taken.insert(tried).second ? tried : "";
        }
        path = inside;
    });
    return moved;
}

} // namespace

FileSet gather_belongings(Document& document) {
    auto& texts = document.disk.phase_texts;
    const auto grids = bring_inside(document.project, visit_grid_paths, "fases");
    for (const auto& [grid, text] : std::map(texts)) {
        if (grids.contains(grid.first)) {
            texts[{grids.at(grid.first), grid.second}] = text;
        }
    }
    std::map<std::string, std::string> sources;
    for (const auto& [from, to] : bring_inside(document.project, change_picture_paths, "tiles")) {
        sources[to] = from;
    }
    for (const auto& [from, to] : bring_inside(document.project, change_script_paths, "rules")) {
        sources[to] = from;
    }
    const auto add_source = [&](std::string& path) {
        sources.try_emplace(path_text(fs::path(path).lexically_normal()), path);
    };
    change_picture_paths(document.project, add_source);
    change_script_paths(document.project, add_source);
    std::error_code ignored;
    if (!document.root.empty()) {
        for (const auto& replay : fs::directory_iterator(document.root / "replays", ignored)) {
            sources[path_text("replays" / replay.path().filename())] = path_text(replay.path());
        }
    }
    FileSet files;
    for (const auto& [path, source] : sources) {
        if (auto bytes = formats::read_file(document.root / source)) {
            files[path] = std::move(*bytes);
        }
    }
    return files;
}

bool reaches_above_root(model::Project project) {
    bool reaches = false;
    const auto look = [&](const fs::path& path) {
        reaches |= path.is_relative() && leads_outside(path);
    };
    visit_grid_paths(project, look);
    change_picture_paths(project, look);
    change_script_paths(project, look);
    return reaches;
}

} // namespace phasewright::storage
