// Builds JSON text that reads and diffs well: small values on one line, lists one item a line.
#pragma once

#include "formats/core/geometry.h"

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace phasewright::formats {

/// The text of one finished value.
struct Json {
    std::string text;
};

/// Invalid UTF-8 becomes U+FFFD.
Json to_json(std::string_view text);
/// JSON has no infinity and no NaN: they become 0.
Json to_json(double number);
template <std::integral Whole>
Json to_json(Whole number) {
    if constexpr (std::same_as<Whole, bool>) {
        return {number ? "true" : "false"};
    } else {
        return {std::to_string(number)};
    }
}
inline Json to_json(Json json) {
    return json;
}
Json to_json(Cell cell);
Json to_json(Point point);
Json to_json(UnitSize size);
Json to_json(CellSize size);

enum class JsonLayout { line, block };

Json json_array(const std::vector<Json>& items, JsonLayout layout = JsonLayout::line);

template <class Item, class Convert>
Json json_array(const std::vector<Item>& items, JsonLayout layout, Convert convert) {
    std::vector<Json> converted;
    converted.reserve(items.size());
    for (const Item& item : items) {
        converted.push_back(convert(item));
    }
    return json_array(converted, layout);
}

/// Keeps its members in the order of their adding.
class JsonObject {
public:
    template <class Value>
    void add(std::string_view key, const Value& value) {
        members_.push_back({to_json(key).text + ": " + to_json(value).text});
    }
    template <class Value>
    void add_unless(std::string_view key, const Value& value, const Value& usual) {
        if (value != usual) {
            add(key, value);
        }
    }

    Json finish(JsonLayout layout = JsonLayout::line) const;

private:
    std::vector<Json> members_;
};

} // namespace phasewright::formats
