#include "editor/storage/import/picture_frames.h"

#include "formats/core/file.h"
#include "formats/image_frames.h"
#include "formats/image_layout.h"

namespace phasewright::storage {

std::vector<model::Frame> frames_in_file(const std::filesystem::path& root,
                                         const model::Picture& picture, int frame_rate) {
    constexpr int strip_milliseconds = 125;
    const auto images =
        formats::read_file(root / picture.image).and_then([](const std::string& bytes) {
            return formats::decode_frames(bytes);
        });
    std::vector<model::Frame> frames;
    if (images && images->size() > 1) {
        for (const formats::ImageFrame& image : *images) {
            frames.push_back({picture, model::ticks_in(image.milliseconds, frame_rate)});
            frames.back().picture.frame = static_cast<int>(frames.size()) - 1;
        }
    } else if (images) {
        for (const formats::PixelRect part : formats::strip_frames(images->front().image)) {
            frames.push_back({picture, model::ticks_in(strip_milliseconds, frame_rate)});
            frames.back().picture.part = part;
        }
    }
    return frames;
}

} // namespace phasewright::storage
