#include "editor/pipeline/targets/text_target.h"

#include "editor/pipeline/export/pictured_game.h"
#include "formats/core/export_files.h"

namespace phasewright::pipeline {

Result<Output> write_text_target(ExportJob& job) {
    auto pictured = pictured_game(job);
    if (!pictured) {
        return fail(pictured.error());
    }
    // game.json comes last, so a game that reloads when it changes finds all that it names.
    Output output = std::move(pictured->atlas);
    for (formats::ExportFile& file : formats::write_export(pictured->game)) {
        output.files.push_back({std::move(file.name), std::move(file.bytes)});
    }
    return output;
}

} // namespace phasewright::pipeline
