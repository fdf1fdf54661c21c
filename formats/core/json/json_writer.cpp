#include "formats/core/json/json_writer.h"

#include <charconv>
#include <cmath>

namespace phasewright::formats {
namespace {

void append_indented(std::string& out, std::string_view text) {
    out += "\n  ";
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        out += text.substr(0, end);
        out += "\n  ";
        text.remove_prefix(end + 1);
    }
    out += text;
}

Json bracketed(char open, const std::vector<Json>& items, char close, JsonLayout layout) {
    std::string out(1, open);
    for (const Json& item : items) {
        const bool first = &item == &items.front();
        if (layout == JsonLayout::block) {
            out += first ? "" : ",";
            append_indented(out, item.text);
        } else {
            out += first ? "" : ", ";
            out += item.text;
        }
    }
    if (layout == JsonLayout::block && !items.empty()) {
        out += '\n';
    }
    out += close;
    return {std::move(out)};
}

} // namespace

Json to_json(double number) {
    std::array<char, 32> digits{};
    const double finite = std::isfinite(number) ? number : 0;
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), finite).ptr;
    return {std::string(digits.data(), end)};
}

Json to_json(Cell cell) {
    return json_array({to_json(cell.x), to_json(cell.y)});
}

Json to_json(Point point) {
    return json_array({to_json(point.x), to_json(point.y)});
}

Json to_json(UnitSize size) {
    return json_array({to_json(size.width), to_json(size.height)});
}

Json to_json(CellSize size) {
    return json_array({to_json(size.width), to_json(size.height)});
}

Json json_array(const std::vector<Json>& items, JsonLayout layout) {
    return bracketed('[', items, ']', layout);
}

Json JsonObject::finish(JsonLayout layout) const {
    return bracketed('{', members_, '}', layout);
}

} // namespace phasewright::formats
