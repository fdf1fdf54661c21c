// A plain array with one value for each cell of a rectangle, for work that visits most cells.
#pragma once

#include "formats/core/geometry.h"

#include <cstdint>
#include <vector>

namespace phasewright::model {

template <class T>
struct CellMap {
    CellMap() = default;
    explicit CellMap(CellSize map_size, T value = {})
        : size(map_size), values(map_size.area(), value) {}

    const T& operator[](Cell cell) const { return values[size.index_of(cell)]; }
    T& operator[](Cell cell) { return values[size.index_of(cell)]; }
    /// The value of a cell that may lie outside the map.
    T value_or(Cell cell, T outside) const { return size.contains(cell) ? (*this)[cell] : outside; }

    bool operator==(const CellMap&) const = default;

    CellSize size;
    /// The rows, one after another.
    std::vector<T> values;
};

/// Yes or no for each cell. A byte is much quicker to reach than a bit of std::vector<bool>.
using CellFlags = CellMap<std::uint8_t>;

/// Visits the cells of a rectangle of this size in reading order.
template <class Visit>
void for_each_cell(CellSize size, Visit visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            visit(Cell{x, y});
        }
    }
}

} // namespace phasewright::model
