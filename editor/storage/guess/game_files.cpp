#include "editor/storage/guess/game_files.h"

#include "editor/storage/read/file_kinds.h"
#include "formats/core/path_text.h"
#include "formats/image.h"
#include "formats/unicode.h"

#include <algorithm>
#include <deque>

namespace phasewright::storage {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_game_folder = 6;
constexpr int most_folders_climbed = 3;
constexpr int max_game_names = 20'000;
constexpr int max_names_in_folder = 12'000;

// Each list has a space on both sides of every word.

constexpr std::string_view code_extensions =
    " .c .h .cc .cpp .cxx .hpp .cs .java .kt .go .rs .py .pyw .js .mjs .ts .html .lua .rb .php "
    ".pas .pp .bas .asm .s .gd .swift .dart .zig .nim .pde .ino .hs .hx .coffee .vb .scala ";

constexpr std::string_view asset_folders =
    " data assets asset content res resources resource ressources recursos dados datos files "
    "valid src source bonus ";

constexpr std::string_view picture_folders =
    " tiles tilesets sprites images img imgs imagens imagenes gfx graphics graficos art assets "
    "bitmaps pictures textures texturas ";

/// Other people's code, whose words say nothing of the game.
constexpr std::string_view library_prefixes[] = {"lib",  "minilib", "mlx",   "sdl",  "sfml",
                                                 "glfw", "glad",    "imgui", "stb_", "raylib"};

bool is_listed(const fs::path& name, std::string_view list) {
    return !name.empty() &&
           list.find(" " + formats::lower_case(path_text(name)) + " ") != std::string_view::npos;
}

bool is_library(const fs::path& name) {
    const std::string lower = formats::lower_case(path_text(name));
    return std::ranges::any_of(library_prefixes,
                               [&](std::string_view prefix) { return lower.starts_with(prefix); });
}

std::vector<fs::directory_entry> first_entries_of(const fs::path& folder) {
    std::vector<fs::directory_entry> entries;
    std::error_code problem;
    for (fs::directory_iterator next(folder, problem), end;
         !problem && next != end && std::ssize(entries) < max_names_in_folder;
         next.increment(problem)) {
        if (!path_text(next->path().filename()).starts_with('.')) {
            entries.push_back(*next);
        }
    }
    std::ranges::sort(
        entries, {},
        [](const fs::directory_entry& entry) -> const auto& { return entry.path().native(); });
    return entries;
}

fs::path game_folder_of(fs::path folder) {
    for (int up = 0; up < most_folders_climbed; ++up) {
        if (!is_level_folder_name(folder.filename()) &&
            !is_listed(folder.filename(), asset_folders) &&
            !is_level_folder_name(folder.parent_path().filename())) {
            break;
        }
        folder = folder.parent_path();
    }
    return folder;
}

} // namespace

bool is_readme(const fs::path& file) {
    return is_listed(file.stem(), " readme leiame leia-me leeme ") &&
           !formats::has_image_extension(file);
}

GameFiles find_game_files(const fs::path& root) {
    if (root.empty()) {
        return {};
    }
    const fs::path start = (root / "").lexically_normal().parent_path();
    const fs::path game = game_folder_of(start);
    std::deque<std::pair<fs::path, int>> folders{{game, 0}};
    for (const auto& beside : first_entries_of(game.parent_path())) {
        if (game == start && beside != game &&
            is_listed(beside.path().filename(), picture_folders)) {
            folders.emplace_back(beside, 1);
        }
    }
    GameFiles found{.name = path_text(game.filename())};
    std::error_code ignored;
    for (int names = 0; !folders.empty() && names < max_game_names; folders.pop_front()) {
        const auto [folder, depth] = folders.front();
        const fs::path relative = folder == start ? "" : folder.lexically_relative(start);
        for (const auto& entry : first_entries_of(folder)) {
            ++names;
            const fs::path name = entry.path().filename();
            if (entry.is_directory(ignored)) {
                if (depth < deepest_game_folder && !is_library(name) && may_hold_levels(entry)) {
                    folders.emplace_back(entry, depth + (entry.is_symlink(ignored) ? 3 : 1));
                }
            } else if (formats::has_image_extension(name) && entry.is_regular_file(ignored)) {
                found.pictures.push_back(path_text(relative / name));
            } else if ((is_listed(name.extension(), code_extensions) || is_readme(name)) &&
                       !is_library(name)) {
                found.texts.push_back(path_text(relative / name));
            }
        }
    }
    sort_naturally(found.pictures);
    return found;
}

} // namespace phasewright::storage
