#include "formats/image.h"

#include "formats/bmp.h"
#include "formats/core/file.h"
#include "formats/core/limits.h"
#include "formats/core/path_text.h"
#include "formats/image_aseprite.h"
#include "formats/image_frames.h"
#include "formats/image_gif.h"
#include "formats/image_size.h"
#include "formats/image_xpm.h"
#include "formats/unicode.h"

#include <algorithm>
#include <cstring>
#include <fmt/core.h>
#include <memory>
#include <stb_image.h>
#include <stb_image_write.h>

namespace phasewright::formats {
namespace {

constexpr int rgba_channels = 4;
constexpr int rgb_channels = 3;

const stbi_uc* stb_bytes(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

Failure unreadable_picture(const std::string& file, std::string_view cause) {
    return fail({file},
                fmt::format("cannot read the picture ({}); save it again as PNG or BMP", cause));
}

Status check_picture_header(std::string_view bytes, const std::string& file) {
    if (bytes.empty()) {
        return unreadable_picture(file, "the file is empty");
    }
    const auto [width, height] = stated_picture_size(bytes);
    if (is_oversized_image(bytes)) {
        return fail({file}, fmt::format("the picture is {}x{} pixels, past the limit of {} a side; "
                                        "shrink it or split it",
                                        width, height, limits::pixels_per_picture_side));
    }
    if (width <= 0 || height <= 0) {
        return unreadable_picture(file, "its header is damaged, or of a kind that is not known");
    }
    return {};
}

Result<Image> decode_with_stb(std::string_view bytes, const std::string& file) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(stb_bytes(bytes), static_cast<int>(bytes.size()), &width, &height,
                              nullptr, rgba_channels),
        &stbi_image_free);
    if (!pixels) {
        return unreadable_picture(file, "it is damaged or cut short");
    }
    const auto* first = reinterpret_cast<const Colour*>(pixels.get());
    return Image{width, height, {first, first + static_cast<std::size_t>(width) * height}};
}

template <class T>
Result<T> with_file_named(Result<T> decoded, const std::string& file) {
    if (!decoded) {
        return unreadable_picture(file, decoded.error().message);
    }
    return decoded;
}

void append_encoded(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
}

} // namespace

Result<Image> decode_image(std::string_view bytes, const std::string& file) {
    if (const Status header = check_picture_header(bytes, file); !header) {
        return fail(header.error());
    }
    if (is_xpm(bytes)) {
        return with_file_named(decode_xpm(bytes), file);
    }
    if (is_aseprite(bytes)) {
        return with_file_named(decode_aseprite(bytes, 1), file).map([](ImageFrames frames) {
            return std::move(frames.front().image);
        });
    }
    if (!is_bmp(bytes)) {
        return decode_with_stb(bytes, file);
    }
    const auto plain = plain_bmp(bytes);
    return plain ? decode_with_stb(*plain, file) : unreadable_picture(file, plain.error().message);
}

Result<ImageFrames> decode_frames(std::string_view bytes, const std::string& file) {
    if (const Status header = check_picture_header(bytes, file); !header) {
        return fail(header.error());
    }
    if (is_gif(bytes)) {
        return with_file_named(decode_gif(bytes), file);
    }
    if (is_aseprite(bytes)) {
        return with_file_named(decode_aseprite(bytes), file);
    }
    return decode_image(bytes, file).map([](Image image) {
        return ImageFrames{{std::move(image)}};
    });
}

Status check_frame_count(std::size_t count, int width, int height) {
    constexpr std::size_t max_frames = 1000;
    constexpr std::size_t side = limits::pixels_per_picture_side;
    if (count > max_frames || count * width * height > side * side) {
        return fail(fmt::format("it passes the limit of {0} frames, or of {1}x{1} pixels in all",
                                max_frames, side));
    }
    return {};
}

Result<Image> read_image(const std::filesystem::path& path) {
    const auto bytes = read_file(path);
    return bytes ? decode_image(*bytes, path_text(path)) : fail(bytes.error());
}

const std::vector<std::string>& image_extensions() {
    static const std::vector<std::string> known{".png", ".bmp", ".gif", ".jpg",     ".jpeg",
                                                ".tga", ".xpm", ".ase", ".aseprite"};
    return known;
}

bool has_image_extension(const std::filesystem::path& path) {
    return std::ranges::count(image_extensions(), lower_case(path_text(path.extension()))) > 0;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    stbi_write_png_to_func(append_encoded, &bytes, image.width, image.height, rgba_channels,
                           image.pixels.data(), 0);
    return bytes;
}

std::string encode_bmp(const Image& image) {
    constexpr int half_opaque = 128;
    std::vector<std::uint8_t> rgb;
    rgb.reserve(image.pixels.size() * rgb_channels);
    for (const Colour pixel : image.pixels) {
        const Colour shown = pixel.a < half_opaque ? magenta : pixel;
        rgb.insert(rgb.end(), {shown.r, shown.g, shown.b});
    }
    std::string bytes;
    stbi_write_bmp_to_func(append_encoded, &bytes, image.width, image.height, rgb_channels,
                           rgb.data());
    return bytes;
}

} // namespace phasewright::formats
