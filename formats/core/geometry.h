// Cells and units, as types that do not mix. Both count from the top left, y downward.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace phasewright {

struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    /// Reading order: by row, then by column.
    bool operator<(Cell other) const { return y != other.y ? y < other.y : x < other.x; }
    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
};

/// The steps to a cell's neighbours: up, right, down, left.
inline constexpr std::array<Cell, 4> four_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

struct CellSize {
    int width = 0;
    int height = 0;

    bool operator==(const CellSize&) const = default;
    std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    /// A cell's position in an array of rows of this size, and back.
    std::size_t index_of(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * width + cell.x;
    }
    Cell cell_at(std::size_t index) const {
        return {static_cast<int>(index % width), static_cast<int>(index / width)};
    }
};

struct CellRect {
    Cell at;
    CellSize size;

    /// The smallest rectangle that holds both cells.
    static CellRect spanning(Cell a, Cell b) {
        const Cell low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low, {std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1}};
    }

    bool operator==(const CellRect&) const = default;
    /// One past the last column and row.
    int right() const { return at.x + size.width; }
    int bottom() const { return at.y + size.height; }
    bool empty() const { return size.width <= 0 || size.height <= 0; }
    bool contains(Cell cell) const { return size.contains(cell - at); }
    CellRect grown(int cells) const {
        return {{at.x - cells, at.y - cells}, {size.width + 2 * cells, size.height + 2 * cells}};
    }
    CellRect clipped_to(CellRect other) const {
        const Cell low{std::max(at.x, other.at.x), std::max(at.y, other.at.y)};
        return {low,
                {std::max(0, std::min(right(), other.right()) - low.x),
                 std::max(0, std::min(bottom(), other.bottom()) - low.y)}};
    }
};

/// A position or a displacement in units, the game's pixels.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
};

/// A size in whole units.
struct UnitSize {
    int width = 0;
    int height = 0;

    bool operator==(const UnitSize&) const = default;
};

} // namespace phasewright
