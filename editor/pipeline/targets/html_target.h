// The `html` target: index.html, which is the web player with the game inside it.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_html_target(ExportJob& job);
/// The same with the player that is in this file.
Result<Output> write_web_page(ExportJob& job, const std::filesystem::path& player);

/// The game as web::read_page_game reads it: the look file, and then the name and the bytes of each
/// file of the text export.
std::string pack_page_game(const model::Project& project, const Look& look,
                           const formats::ExportedGame& game);

} // namespace phasewright::pipeline
