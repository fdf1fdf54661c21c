// Remembers when the search has been on each cell, to refuse an arrival that adds nothing.
#pragma once

#include "editor/analysis/solver/traffic.h"

#include <limits>
#include <memory>
#include <unordered_map>

namespace phasewright::analysis {

/// For one stay in a phase with one inventory. Each function says whether the arrival is new, and
/// adds the memory that it takes to `bytes`.
class Arrivals {
public:
    explicit Arrivals(CellSize size) : size_(size), pages_(size.area() / page_cells + 1) {}

    /// On a refuge the earliest arrival can wait for any later one.
    bool claim_refuge(Cell cell, int clock, std::size_t& bytes) {
        const std::size_t index = size_.index_of(cell);
        std::unique_ptr<Page>& page = pages_[index / page_cells];
        if (!page) {
            page = blank_page(bytes);
        }
        int& earliest = (*page)[index % page_cells];
        if (clock >= earliest) {
            return false;
        }
        earliest = clock;
        return true;
    }

    /// Elsewhere it can wait only until the next sprite comes. An arrival a whole lap of the zone
    /// later is no use either: all that it leads to is a later arrival on a refuge or on stairs.
    bool claim_exposed(Cell cell, const CellTraffic& traffic, int clock, std::size_t& bytes);

    /// What it takes before any arrival.
    std::size_t empty_bytes() const { return pages_.size() * sizeof(pages_[0]) + sizeof(*this); }

private:
    static constexpr std::size_t page_cells = 256;
    using Page = std::array<int, page_cells>;

    static std::unique_ptr<Page> blank_page(std::size_t& bytes);

    CellSize size_;
    /// Most stays see a small part of a large phase.
    std::vector<std::unique_ptr<Page>> pages_;
    /// The clock of the best arrival, by cell and by the hit that ends its safe stretch.
    std::unordered_map<std::uint64_t, int> exposed_;
};

} // namespace phasewright::analysis
