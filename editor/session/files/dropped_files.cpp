#include "editor/session/files/dropped_files.h"

#include "formats/image.h"

namespace phasewright::session {

void take_dropped_file(Session& session, Files& files, Painting& painting, LegendEditor& legend,
                       const std::filesystem::path& file) {
    if (session.dialogue().question() != nullptr) {
        return;
    }
    if (!formats::has_image_extension(file)) {
        files.open(file);
    } else if (painting.tile() == model::no_tile) {
        session.dialogue().say("Choose one tile in the Palette, then drop its picture again.");
    } else {
        legend.set_picture(painting.tile(), file);
    }
}

} // namespace phasewright::session
