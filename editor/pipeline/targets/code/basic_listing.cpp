#include "editor/pipeline/targets/code/basic_listing.h"

#include <fmt/core.h>
#include <utility>

namespace phasewright::pipeline {
namespace {

/// A line holds 255 characters, of which its number and the word DATA take 11.
constexpr std::size_t longest_basic_data = 240;
constexpr std::size_t longest_basic_piece = 230;

} // namespace

void BasicListing::add_line(std::string_view statements) {
    end_data();
    text_ += fmt::format("{} {}\n", next_line_++, statements);
}

void BasicListing::add_number(std::int64_t number) {
    add_item(std::to_string(number));
}

void BasicListing::add_text(std::string_view text) {
    std::string piece;
    for (const unsigned char byte : text) {
        if (piece.size() >= longest_basic_piece) {
            add_item('"' + std::exchange(piece, {}) + "`\"");
        }
        if (byte < ' ' || byte == '"' || byte == '`' || byte == 0x7F) {
            piece += fmt::format("`{:02X}", byte);
        } else {
            piece += static_cast<char>(byte);
        }
    }
    add_item('"' + piece + '"');
}

void BasicListing::add_item(const std::string& item) {
    if (data_.size() + item.size() >= longest_basic_data) {
        end_data();
    }
    data_ += data_.empty() ? item : "," + item;
}

void BasicListing::end_data() {
    if (!data_.empty()) {
        text_ += fmt::format("{} DATA {}\n", next_line_++, std::exchange(data_, {}));
    }
}

} // namespace phasewright::pipeline
