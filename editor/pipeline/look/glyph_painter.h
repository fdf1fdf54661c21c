// Draws glyphs as images, in the monospaced font.
#pragma once

#include "editor/pipeline/look/glyph_style.h"

namespace phasewright::pipeline {

class GlyphPainter {
public:
    /// The size of each image, in pixels.
    GlyphPainter(int width, int height) : width_(width), height_(height) {}

    /// A glyph of several characters, such as a number, is drawn small enough to fit.
    formats::Image paint(std::string_view glyph, const GlyphStyle& style);

    /// Fails if the font cannot be read, in which case `paint` draws the shapes alone.
    static Status check_font();

private:
    /// How much of each pixel a character covers, placed from its origin on the baseline.
    struct Coverage {
        formats::PixelRect box;
        std::vector<std::uint8_t> levels;
    };

    const Coverage& coverage(char32_t letter, float scale_x, float scale_y);
    void write(formats::Image& image, std::string_view glyph, const GlyphStyle& style);

    int width_;
    int height_;
    std::map<std::tuple<char32_t, float, float>, Coverage> coverages_;
};

} // namespace phasewright::pipeline
