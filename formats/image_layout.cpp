#include "formats/image_layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace phasewright::formats {
namespace {

constexpr int smallest_cell = 8;
constexpr int largest_cell = 256;
constexpr int widest_gap = 10;
/// A large picture is sampled along this many lines.
constexpr int sampled_lines = 256;

/// From 0 to 1. A moderate change counts as much as a large one.
double colour_change(Colour a, Colour b) {
    constexpr double clear_change = 96;
    if (a.a == 0 || b.a == 0) {
        return a.a == b.a ? 0 : 1;
    }
    return std::min(1.0, (std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b)) /
                             clear_change);
}

/// A picture seen along x or along y.
struct PictureAxis {
    const Image& image;
    bool down = false;

    int length() const { return down ? image.height : image.width; }
    int breadth() const { return down ? image.width : image.height; }
    Colour at(int along, int across) const {
        return down ? image.at(across, along) : image.at(along, across);
    }

    /// The mean over pairs of pixels, one on each of two lines.
    template <class Measure>
    double mean(int first, int second, Measure measure) const {
        const int step = 1 + breadth() / sampled_lines;
        double sum = 0;
        int count = 0;
        for (int across = 0; across < breadth(); across += step, ++count) {
            sum += measure(at(first, across), at(second, across));
        }
        return sum / count;
    }
};

/// Each value as its distance from the mean, in standard deviations. The first has no meaning.
void standardise(std::vector<double>& values) {
    constexpr double least_spread = 0.01;
    constexpr double farthest = 3;
    const double count = std::max(1.0, static_cast<double>(values.size()) - 1);
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares =
        std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count;
    const double spread = std::max(least_spread, std::sqrt(std::max(0.0, squares - mean * mean)));
    for (double& value : values) {
        value = std::clamp((value - mean) / spread, -farthest, farthest);
    }
}

/// What speaks for a cut before each line of pixels.
struct Seams {
    explicit Seams(const PictureAxis& axis)
        : change(axis.length()), gap(axis.length()), mixed(axis.length()) {
        const Colour corner = axis.at(0, 0);
        const auto is_behind = [&](Colour colour) { return colour.a == 0 || colour == corner; };
        for (int line = 0; line < axis.length(); ++line) {
            const Colour first = axis.at(line, 0);
            mixed[line] =
                axis.mean(line, line, [&](Colour a, Colour) { return colour_change(a, first); });
            if (line > 0) {
                change[line] = axis.mean(line - 1, line, colour_change);
                gap[line] = axis.mean(line - 1, line, [&](Colour a, Colour b) {
                    return is_behind(a) || is_behind(b);
                });
            }
        }
        for (const double one : change) {
            repeats.push_back(one == 0);
        }
        standardise(change);
        standardise(gap);
    }

    /// Whether each cell of this pitch is a tile inside a copy of its own edge, which some engines
    /// need so that no seam shows. In an enlarged picture every edge is doubled, so the tile's side
    /// must be the rounder number.
    bool is_extruded(int pitch) const {
        bool extruded = pitch % 4 == 2 && repeats.size() % pitch == 0;
        for (std::size_t at = 0; extruded && at < repeats.size(); at += pitch) {
            extruded = repeats[at + 1] && repeats[at + pitch - 1];
        }
        return extruded;
    }

    /// How many times the picture has been enlarged; 0 if nothing changes along it.
    int enlargement() const {
        int times = 0;
        for (int line = 1; line < std::ssize(repeats); ++line) {
            times = repeats[line] ? times : std::gcd(times, line);
        }
        return times;
    }

    /// Tiles that fill their cells change there.
    std::vector<double> change;
    /// Sprites leave the background showing there.
    std::vector<double> gap;
    /// The share of the line itself that is not of one colour.
    std::vector<double> mixed;
    /// Whether the line is a copy of the one before it.
    std::vector<bool> repeats;
};

struct CutEvidence {
    double change = 0;
    double gap = 0;
    int cuts = 0;
    double gutter_excess = 0;
    bool exact = true;
    bool possible = true;

    /// Credits may be written across a few of a sheet's gutters.
    void add_gutter(const Seams& seams, int first, int end) {
        constexpr double most_in_one = 0.2;
        constexpr double most_on_average = 0.04;
        for (int line = first; line < end; ++line) {
            possible = possible && seams.mixed[line] < most_in_one;
            gutter_excess += seams.mixed[line] - most_on_average;
        }
    }

    void add(const Seams& seams, int side, int margin, int spacing) {
        const auto length = static_cast<int>(seams.mixed.size());
        const int pitch = side + spacing;
        const int count = (length - margin + spacing) / pitch;
        const int rest = length - margin - count * pitch + spacing;
        exact = exact && (rest == 0 || rest == margin || rest == spacing);
        possible = possible && count > 0;
        add_gutter(seams, 0, possible ? margin : 0);
        for (int cell = 1; cell < count && possible; ++cell, ++cuts) {
            const int at = margin + cell * pitch;
            add_gutter(seams, at - spacing, at);
            change += (seams.change[at] + seams.change[at - spacing]) / 2;
            gap += (seams.gap[at] + seams.gap[at - spacing]) / 2;
        }
    }

    /// Half the true size finds seams at only half its cuts, and twice the size has half as many.
    double score() const {
        constexpr double inexact_share = 0.7;
        const double sum = std::max({change, gap, (change + gap) / std::sqrt(2.0)});
        return possible && cuts > 0 && gutter_excess <= 0
                   ? sum / std::sqrt(cuts) * (exact ? 1 : inexact_share)
                   : 0;
    }
};

/// How much people favour a layout, apart from what the picture shows.
double favour_for(const SheetLayout& layout, UnitSize likely) {
    const UnitSize size = layout.cell_size;
    const bool usual = size == UnitSize{16, 16} || size == UnitSize{32, 32};
    return (size == likely ? 1.25 : 1) * (usual ? 1.15 : 1) *
           (size.width == size.height ? 1 : 0.75) *
           (size.width % 8 == 0 && size.height % 8 == 0 ? 1 : 0.9);
}

std::vector<UnitSize> cell_sizes_to_try(const Image& image) {
    std::vector<UnitSize> sizes;
    for (int width = smallest_cell; width <= std::min(largest_cell, image.width); ++width) {
        for (int height = std::max(smallest_cell, width / 2);
             height <= std::min(2 * width, image.height); ++height) {
            if (width == height || (image.width % width == 0 && image.height % height == 0)) {
                sizes.push_back({width, height});
            }
        }
    }
    return sizes;
}

/// A picture that is exactly several squares long is seldom so by chance.
std::optional<SheetLayout> row_of_squares(const Image& image) {
    const int side = std::min(image.width, image.height);
    const int length = std::max(image.width, image.height);
    const bool fits = side >= smallest_cell && length >= 3 * side && length % side == 0;
    return fits ? std::optional(SheetLayout{{side, side}}) : std::nullopt;
}

/// How unlike itself the picture is when it is moved along by `shift`.
double change_at_shift(const PictureAxis& axis, int shift) {
    const int step = 1 + axis.length() / (4 * sampled_lines);
    double sum = 0;
    for (int line = 0; line < axis.length(); line += step) {
        sum += axis.mean(line, (line + shift) % axis.length(), colour_change);
    }
    return sum;
}

} // namespace

std::optional<SheetLayout> guess_sheet_layout(const Image& image, UnitSize likely) {
    constexpr double least_score = 2.5;
    if (const std::vector<PixelRect> frames = strip_frames(image); !frames.empty()) {
        return SheetLayout{{frames.front().width, frames.front().height}};
    }
    const Seams across({image, false});
    const Seams down({image, true});
    std::optional<SheetLayout> best;
    double best_score = least_score;
    const int pixel = std::gcd(across.enlargement(), down.enlargement());
    for (const UnitSize size : cell_sizes_to_try(image)) {
        // The pixels of an enlarged figure are no seams. A cell of one colour may be a tile.
        if (size.width > pixel && size.width < smallest_cell * pixel && size != likely) {
            continue;
        }
        for (int spacing = 0; spacing <= widest_gap; ++spacing) {
            for (int margin = 0; margin <= spacing; ++margin) {
                CutEvidence evidence;
                evidence.add(across, size.width, margin, spacing);
                evidence.add(down, size.height, margin, spacing);
                const bool extruded =
                    spacing == 0 && across.is_extruded(size.width) && down.is_extruded(size.height);
                const SheetLayout layout =
                    extruded ? SheetLayout{{size.width - 2, size.height - 2}, 1, 2}
                             : SheetLayout{size, margin, spacing};
                const double score = evidence.score() * favour_for(layout, likely);
                if (score > best_score && (evidence.exact || spacing == 0)) {
                    best = layout;
                    best_score = score;
                }
            }
        }
    }
    return best ? best : row_of_squares(image);
}

std::vector<PixelRect> strip_frames(const Image& image) {
    constexpr int max_frames = 64;
    const PictureAxis axis{image, image.height > image.width};
    int best_count = 0;
    // Frames differ from the next far less than from a view that straddles two of them.
    double best_ratio = 0.7;
    for (int count = 2; count <= max_frames; ++count) {
        const int side = axis.length() / count;
        const bool square = side == axis.breadth();
        // Two squares one above the other are more often one tall figure.
        if (axis.length() % count != 0 || side < smallest_cell || 2 * side < axis.breadth() ||
            side > 2 * axis.breadth() || (count == 2 && (!square || axis.down))) {
            continue;
        }
        const double straddling =
            std::min(change_at_shift(axis, side / 2), change_at_shift(axis, side * 3 / 4));
        const double change = change_at_shift(axis, side) * (square && count > 2 ? 0.8 : 1);
        // A pattern that repeats exactly is one picture.
        if (change > 0 && change < best_ratio * straddling) {
            best_ratio = change / straddling;
            best_count = count;
        }
    }
    std::vector<PixelRect> frames;
    for (int index = 0; index < best_count; ++index) {
        const int side = axis.length() / best_count;
        frames.push_back(axis.down ? PixelRect{0, index * side, image.width, side}
                                   : PixelRect{index * side, 0, side, image.height});
    }
    return frames;
}

} // namespace phasewright::formats
