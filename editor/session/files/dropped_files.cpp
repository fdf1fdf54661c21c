#include "editor/session/files/dropped_files.h"

#include "formats/image.h"

namespace phasewright::session {

void take_dropped_file(Editor& editor, const std::filesystem::path& file) {
    if (editor.session.dialogue().question() != nullptr) {
        return;
    }
    if (formats::has_image_extension(file)) {
        editor.legend.take_dropped_picture(file);
    } else if (pipeline::has_replay_extension(file)) {
        editor.replays.show_end_of(file);
    } else {
        editor.files.open(file);
    }
}

} // namespace phasewright::session
