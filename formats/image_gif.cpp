#include "formats/image_gif.h"

#include <algorithm>
#include <gif_lib.h>
#include <memory>

namespace phasewright::formats {
namespace {

constexpr GraphicsControlBlock plain_gif_frame{DISPOSAL_UNSPECIFIED, false, 0,
                                               NO_TRANSPARENT_COLOR};

int give_gif_bytes(GifFileType* gif, GifByteType* out, int count) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t given = rest.copy(reinterpret_cast<char*>(out), count);
    rest.remove_prefix(given);
    return static_cast<int>(given);
}

void close_gif(GifFileType* gif) {
    DGifCloseFile(gif, nullptr);
}

/// In the order in which the file holds them.
std::vector<int> gif_rows(const GifImageDesc& area) {
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [first, step] :
         area.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int row = first; row < area.Height; row += step) {
            rows.push_back(area.Top + row);
        }
    }
    return rows;
}

bool read_gif_extension(GifFileType* gif, GraphicsControlBlock& control) {
    int code = 0;
    GifByteType* block = nullptr;
    bool sound = DGifGetExtension(gif, &code, &block) == GIF_OK;
    if (sound && code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
        DGifExtensionToGCB(block[0], block + 1, &control);
    }
    while (sound && block != nullptr) {
        sound = DGifGetExtensionNext(gif, &block) == GIF_OK;
    }
    return sound;
}

/// Draws the next picture over `shown`, and leaves `canvas` as the frame after it finds it.
bool draw_gif_frame(GifFileType* gif, const GraphicsControlBlock& control, Image& shown,
                    Image& canvas) {
    if (DGifGetImageDesc(gif) != GIF_OK) {
        return false;
    }
    const GifImageDesc& area = gif->Image;
    const ColorMapObject* palette = area.ColorMap != nullptr ? area.ColorMap : gif->SColorMap;
    if (palette == nullptr || area.Width <= 0 || area.Height <= 0 ||
        area.Left + area.Width > shown.width || area.Top + area.Height > shown.height) {
        return false;
    }
    std::vector<GifPixelType> line(area.Width);
    for (const int y : gif_rows(area)) {
        if (DGifGetLine(gif, line.data(), area.Width) != GIF_OK) {
            return false;
        }
        Colour* row = &shown.at(area.Left, y);
        for (int x = 0; x < area.Width; ++x) {
            if (line[x] != control.TransparentColor && line[x] < palette->ColorCount) {
                const GifColorType colour = palette->Colors[line[x]];
                row[x] = {colour.Red, colour.Green, colour.Blue};
            }
        }
        if (control.DisposalMode == DISPOSE_BACKGROUND) {
            std::fill_n(&canvas.at(area.Left, y), area.Width, clear);
        } else if (control.DisposalMode != DISPOSE_PREVIOUS) {
            std::copy_n(row, area.Width, &canvas.at(area.Left, y));
        }
    }
    return true;
}

/// As browsers do, this takes a delay of almost nothing for a tenth of a second.
int gif_milliseconds(const GraphicsControlBlock& control) {
    return control.DelayTime < 2 ? 100 : control.DelayTime * 10;
}

} // namespace

bool is_gif(std::string_view bytes) {
    return bytes.starts_with("GIF8");
}

Result<ImageFrames> decode_gif(std::string_view bytes) {
    const Failure damaged = fail("it is damaged or cut short");
    const std::unique_ptr<GifFileType, decltype(&close_gif)> gif(
        DGifOpen(&bytes, give_gif_bytes, nullptr), &close_gif);
    if (!gif) {
        return damaged;
    }
    ImageFrames frames;
    Image canvas = Image::filled(gif->SWidth, gif->SHeight);
    GraphicsControlBlock control = plain_gif_frame;
    for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
        if (DGifGetRecordType(gif.get(), &record) != GIF_OK ||
            (record == EXTENSION_RECORD_TYPE && !read_gif_extension(gif.get(), control))) {
            return damaged;
        }
        if (record != IMAGE_DESC_RECORD_TYPE) {
            continue;
        }
        if (const Status fits = check_frame_count(frames.size() + 1, canvas.width, canvas.height);
            !fits) {
            return fail(fits.error());
        }
        frames.push_back({canvas, gif_milliseconds(control)});
        if (!draw_gif_frame(gif.get(), control, frames.back().image, canvas)) {
            return damaged;
        }
        control = plain_gif_frame;
    }
    if (frames.empty()) {
        return damaged;
    }
    return frames;
}

} // namespace phasewright::formats
