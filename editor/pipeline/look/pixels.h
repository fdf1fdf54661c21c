// Cutting, turning, scaling and blending images.
#pragma once

#include "editor/model/legend.h"
#include "formats/image.h"

namespace phasewright::pipeline {

/// `area` lies inside the image.
formats::Image cropped(const formats::Image& image, formats::PixelRect area);
formats::Image flipped(const formats::Image& image, model::Flip flip);
void make_transparent(formats::Image& image, Colour key);

/// The mean of an area, in which each pixel counts as far as it is opaque.
Colour mean_colour(const formats::Image& image, formats::PixelRect area);
/// `area` at another size: pixels are averaged when it shrinks, and repeated when it grows.
formats::Image resized(const formats::Image& image, formats::PixelRect area, int width, int height);

/// Multiplies each channel, alpha too.
Colour tinted(Colour colour, Colour tint);
/// From `from` at 0 to `to` at 1.
Colour mixed(Colour from, Colour to, double share);
/// The colour with its alpha scaled by `opacity`, from 0 to 1.
Colour faded(Colour colour, double opacity);

/// Blends `source` over `target` with its top left at x, y, dropping what falls outside.
void draw_image(formats::Image& target, const formats::Image& source, int x, int y);

} // namespace phasewright::pipeline
