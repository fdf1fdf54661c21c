#include "editor/pipeline/look/pixels.h"

#include <cmath>

namespace phasewright::pipeline {

using formats::Image;
using formats::PixelRect;

namespace {

constexpr int opaque = 255;

std::uint8_t channel_ratio(std::uint64_t sum, std::uint64_t weight) {
    return static_cast<std::uint8_t>((sum + weight / 2) / weight);
}

/// The source pixel at which the target's pixel `index` begins.
int source_edge(int index, int source_length, int target_length) {
    return static_cast<int>(std::int64_t{index} * source_length / target_length);
}

} // namespace

Image cropped(const Image& image, PixelRect area) {
    Image part = Image::filled(area.width, area.height);
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&image.at(area.x, area.y + y), area.width, &part.at(0, y));
    }
    return part;
}

Image flipped(const Image& image, model::Flip flip) {
    Image turned = flip.diagonal ? Image::filled(image.height, image.width)
                                 : Image::filled(image.width, image.height);
    for (int y = 0; y < turned.height; ++y) {
        for (int x = 0; x < turned.width; ++x) {
            const int across = flip.x ? turned.width - 1 - x : x;
            const int down = flip.y ? turned.height - 1 - y : y;
            turned.at(x, y) = flip.diagonal ? image.at(down, across) : image.at(across, down);
        }
    }
    return turned;
}

void make_transparent(Image& image, Colour key) {
    for (Colour& pixel : image.pixels) {
        if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) {
            pixel = formats::clear;
        }
    }
}

Colour mean_colour(const Image& image, PixelRect area) {
    std::uint64_t red = 0;
    std::uint64_t green = 0;
    std::uint64_t blue = 0;
    std::uint64_t alpha = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        const Colour* row = &image.at(area.x, y);
        for (int x = 0; x < area.width; ++x) {
            red += row[x].r * row[x].a;
            green += row[x].g * row[x].a;
            blue += row[x].b * row[x].a;
            alpha += row[x].a;
        }
    }
    if (alpha == 0) {
        return formats::clear;
    }
    return {channel_ratio(red, alpha), channel_ratio(green, alpha), channel_ratio(blue, alpha),
            channel_ratio(alpha, static_cast<std::uint64_t>(area.width) * area.height)};
}

Image resized(const Image& image, PixelRect area, int width, int height) {
    if (width == area.width && height == area.height) {
        return cropped(image, area);
    }
    Image scaled = Image::filled(width, height);
    for (int y = 0; y < height; ++y) {
        const int top = source_edge(y, area.height, height);
        const int rows = std::max(1, source_edge(y + 1, area.height, height) - top);
        for (int x = 0; x < width; ++x) {
            const int left = source_edge(x, area.width, width);
            const int columns = std::max(1, source_edge(x + 1, area.width, width) - left);
            scaled.at(x, y) = mean_colour(image, {area.x + left, area.y + top, columns, rows});
        }
    }
    return scaled;
}

Colour tinted(Colour colour, Colour tint) {
    const auto channel = [](unsigned a, unsigned b) { return channel_ratio(a * b, opaque); };
    return {channel(colour.r, tint.r), channel(colour.g, tint.g), channel(colour.b, tint.b),
            channel(colour.a, tint.a)};
}

Colour mixed(Colour from, Colour to, double share) {
    const auto channel = [&](int a, int b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

Colour faded(Colour colour, double opacity) {
    colour.a = static_cast<std::uint8_t>(std::lround(colour.a * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

void draw_image(Image& target, const Image& source, int x, int y) {
    const int left = std::max(0, -x);
    const int columns = std::min(source.width, target.width - x) - left;
    const int bottom = columns > 0 ? std::min(source.height, target.height - y) : 0;
    for (int row = std::max(0, -y); row < bottom; ++row) {
        const Colour* from = &source.at(left, row);
        Colour* to = &target.at(x + left, y + row);
        for (int i = 0; i < columns; ++i) {
            to[i] = blended(to[i], from[i]);
        }
    }
}

} // namespace phasewright::pipeline
