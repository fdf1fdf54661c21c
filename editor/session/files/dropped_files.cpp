#include "editor/session/files/dropped_files.h"

#include "formats/image.h"

namespace phasewright::session {

void take_dropped_file(Session& session, Files& files, LegendEditor& legend,
                       const std::filesystem::path& file) {
    if (session.dialogue().question() != nullptr) {
        return;
    }
    if (formats::has_image_extension(file)) {
        legend.take_dropped_picture(file);
    } else {
        files.open(file);
    }
}

} // namespace phasewright::session
