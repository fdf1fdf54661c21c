#include "editor/storage/read/file_kinds.h"

#include "editor/storage/schema/phase_file.h"
#include "formats/core/export_files.h"
#include "formats/core/path_text.h"
#include "formats/literals/declarations.h"
#include "formats/unicode.h"

namespace phasewright::storage {
namespace {

// Each list has a space on both sides of every word.

constexpr std::string_view other_extensions =
    " c h cc cpp cxx hpp hh inl cs java kt go rs py pyc pyw js mjs ts jsx tsx lua rb php pl pas "
    "pp dpr lpr lpi inc bas asm s z80 gd gml swift m hs ml scm rkt lisp dart zig nim pde ino "
    "glsl vert frag coffee m4 sed awk perl def cjs vue svelte elm ex exs erl clj cljs edn fs fsx "
    "vb vbs scala groovy hx as jl tcl nut wren moon fnl cr mm ipp tpp f90 adb ads mli lhs el pm "
    "bb bmx pb monkey sql ipynb hlsl wgsl shader gdshader fx sh bat cmd ps1 mk cmake in am sln "
    "csproj vcxproj filters user cbp dev depend layout win pro gradle iml godot tscn tres import "
    "lfm dfm lrs resx frm uid meta mgcb spritefont rc res html htm css md markdown rst tex pdf doc "
    "docx odt rtf xls "
    "xlsx ods json xml yml yaml toml ini cfg conf properties lock log jsonc json5 plist xhtml "
    "xsd xsl xaml scss less po pot env config desktop manifest prefab unity asset mat anim yy "
    "yyp gmx ogmo oep tiled-project tiled-session tj atlas tmx tmj tsj tx ldtk world replay png "
    "bmp jpg jpeg gif tga pcx ppm pgm pbm xpm webp svg ico psd xcf ase aseprite wav ogg mp3 flac "
    "mid midi mod xm mp4 ttf otf fnt woff exe dll so a o obj lib out class jar pdb ppu tpu zip "
    "gz tar rar 7z dsk bak old orig tmp swp sav patch diff ldtkl xpm42 xnb sdf suo db sum "
    "st pubxml props targets ";

constexpr std::string_view other_names =
    " readme read_me leiame leia-me leeme léeme license licence licenca licença licencia copying "
    "copyright notice authors contributors credits creditos créditos changelog changes news todo "
    "install makefile gnumakefile procfile dockerfile doxyfile cmakelists cmakecache requirements "
    "manual "
    "help ajuda ayuda instructions instrucoes instruções instrucciones score scores highscore "
    "highscores high_scores hiscore hiscores ranking rank record records recorde recordes placar "
    "pontuacao pontuação puntajes puntuaciones config settings options save savegame ";

constexpr std::string_view tool_folders =
    " node_modules __pycache__ venv cmakefiles build obj target dist vendor third_party external "
    "replays docs doc backups ";

constexpr std::string_view level_folders =
    " fases fase levels level lvl lvls maps map mapas mapa niveis níveis niveles nivel nível "
    "stages "
    "phases rooms salas mazes labirintos laberintos boards puzzles worlds mundos уровни карты ";

bool is_among(const std::string& word, std::string_view list) {
    return !word.empty() && word.find(' ') == std::string::npos &&
           list.find(" " + formats::lower_case(word) + " ") != std::string_view::npos;
}

/// Pads each number with zeros, so that the order of text is the order of numbers.
std::string natural_key(const std::string& name) {
    constexpr std::size_t padded_digits = 20;
    const std::string text = formats::lower_case(name);
    std::string key;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
        if (end > at) {
            key.append(padded_digits - std::min(padded_digits, end - at), '0');
        }
        const std::size_t length = std::max<std::size_t>(end - at, 1);
        key.append(text, at, length);
        at += length;
    }
    return key;
}

} // namespace

bool has_other_extension(const std::filesystem::path& file) {
    const std::string extension = path_text(file.extension());
    return !extension.empty() && is_among(extension.substr(1), other_extensions);
}

bool may_be_level(const std::filesystem::path& file) {
    const std::string name = path_text(file.filename());
    const std::string first_part = name.substr(0, name.find('.'));
    if (first_part.empty() || name.ends_with('~') || name.ends_with(".timetable.csv") ||
        is_among(first_part, other_names) || has_other_extension(file) ||
        formats::has_listed_word(first_part, " score scores highscore highscores ranking ")) {
        return false;
    }
    std::error_code ignored;
    const bool is_layer =
        file.stem().has_extension() &&
        std::filesystem::exists(phase_file_path(path_text(file), first_part), ignored);
    return !is_layer;
}

bool may_hold_levels(const std::filesystem::path& folder) {
    const std::string name = path_text(folder.filename());
    std::error_code ignored;
    const bool exported =
        exists(folder / formats::game_file_name, ignored) && exists(folder / "atlas.png", ignored);
    return !name.starts_with('.') && !is_among(name, tool_folders) && !exported;
}

bool is_level_folder_name(const std::filesystem::path& folder_name) {
    return is_among(path_text(folder_name), level_folders);
}

bool in_natural_order(const std::string& a, const std::string& b) {
    return std::pair(natural_key(a), a) < std::pair(natural_key(b), b);
}

void sort_naturally(std::vector<std::string>& names) {
    std::vector<std::pair<std::string, std::string>> keyed;
    keyed.reserve(names.size());
    for (const std::string& name : names) {
        keyed.emplace_back(natural_key(name), name);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, names.begin(), [](const auto& one) { return one.second; });
}

} // namespace phasewright::storage
