#include "editor/pipeline/look/auto_tiling.h"

#include <bit>

namespace phasewright::pipeline {
namespace {

constexpr int neighbour_masks = 256;
constexpr std::uint8_t edge_bits = 0b01010101;

constexpr std::uint8_t without_lone_corners(std::uint8_t mask) {
    const auto edges = static_cast<std::uint8_t>(mask & edge_bits);
    return edges | (mask & std::rotl(edges, 1) & std::rotr(edges, 1));
}

constexpr std::array<std::uint8_t, neighbour_masks> number_blob_pieces() {
    std::array<std::uint8_t, neighbour_masks> pieces{};
    std::uint8_t next = 0;
    for (int mask = 0; mask < neighbour_masks; ++mask) {
        // Dropping corners only lowers a mask, so the lower one is numbered already.
        const std::uint8_t plain = without_lone_corners(mask);
        pieces[mask] = plain == mask ? next++ : pieces[plain];
    }
    return pieces;
}

constexpr auto blob_pieces = number_blob_pieces();

} // namespace

model::AutoTiling tiling_of(const model::Tile& tile) {
    return tile.picture.sheet.empty() ? model::AutoTiling::none : tile.auto_tiling;
}

std::vector<model::Variant> variants_of(const model::Tile& tile) {
    if (tile.picture.empty()) {
        return {};
    }
    std::vector<model::Variant> variants{{tile.picture, std::max(0, tile.weight)}};
    for (const model::Variant& variant : tile.variants) {
        if (!variant.picture.empty()) {
            variants.push_back({variant.picture, std::max(0, variant.weight)});
        }
    }
    return variants;
}

int piece_count(model::AutoTiling tiling) {
    constexpr std::array counts{1, 16, 47};
    return counts[static_cast<std::size_t>(tiling)];
}

int piece_for(model::AutoTiling tiling, std::uint8_t mask) {
    switch (tiling) {
    case model::AutoTiling::edges:
        return (mask & 1) | (mask >> 1 & 2) | (mask >> 2 & 4) | (mask >> 3 & 8);
    case model::AutoTiling::blob:
        return blob_pieces[mask];
    case model::AutoTiling::none:
        break;
    }
    return 0;
}

Cell piece_cell(model::AutoTiling tiling, int piece) {
    const int columns = tiling == model::AutoTiling::blob ? 8 : 4;
    return {piece % columns, piece / columns};
}

} // namespace phasewright::pipeline
