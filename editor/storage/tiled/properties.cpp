#include "editor/storage/tiled/properties.h"

#include "formats/tiled/values.h"

#include <cmath>
#include <fmt/core.h>

namespace phasewright::storage {
namespace {

using tiled::PropertyType;

tiled::Property as_property(std::int64_t value) {
    // Tiled's whole numbers have 32 bits, and it would read a larger one as 0.
    const bool fits = value >= INT32_MIN && value <= INT32_MAX;
    return {fits ? PropertyType::integer : PropertyType::text, std::to_string(value)};
}
tiled::Property as_property(double value) {
    return {PropertyType::real, fmt::format("{}", value)};
}
tiled::Property as_property(bool value) {
    return {PropertyType::boolean, value ? "true" : "false"};
}
tiled::Property as_property(std::string_view value) {
    return {PropertyType::text, std::string(value)};
}
tiled::Property as_property(Cell value) {
    return {PropertyType::text, fmt::format("{},{}", value.x, value.y)};
}

/// Takes a property out of the list if `parse` can read it. Any other value stays in the list.
template <class Parse>
auto take_parsed(tiled::Properties& properties, const std::string& name, Parse parse) {
    const auto found = properties.find(name);
    const auto value = found == properties.end() ? std::nullopt : parse(found->second.value);
    if (value) {
        properties.erase(found);
    }
    return value;
}

/// People type these values, so spaces, "+" and a decimal comma are allowed. But "1,000" may be
/// one or a thousand.
std::optional<double> parse_typed_number(std::string text) {
    text.erase(0, text.find_first_not_of(" +"));
    text.erase(text.find_last_not_of(' ') + 1);
    if (const std::size_t comma = text.find(','); comma != text.npos && text.size() != comma + 4) {
        text[comma] = '.';
    }
    return tiled::parse_real(text);
}

std::optional<std::int64_t> take_whole(tiled::Properties& properties, const std::string& name,
                                       double limit = 9e15) {
    return take_parsed(properties, name, [&](const std::string& text) {
        const auto number = parse_typed_number(text);
        const bool fits = number && *number == std::trunc(*number) && std::abs(*number) <= limit;
        return fits ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
    });
}

std::optional<double> take_real(tiled::Properties& properties, const std::string& name) {
    return take_parsed(properties, name, parse_typed_number);
}

/// "node.2." and "wave.1.", counting from 1.
std::string property_prefix(std::string_view kind, std::size_t index) {
    return fmt::format("{}.{}.", kind, index + 1);
}

void put_node(tiled::Properties& properties, const std::string& prefix, const model::Node& node) {
    if (node.frames) {
        properties[prefix + "frames"] = as_property(*node.frames);
    }
    if (node.speed) {
        properties[prefix + "speed"] = as_property(*node.speed);
    }
    if (node.wait != 0) {
        properties[prefix + "wait"] = as_property(node.wait);
    }
    if (node.curve) {
        properties[prefix + "curve"] = as_property(true);
    }
    if (!node.event.empty()) {
        properties[prefix + "event"] = as_property(node.event);
    }
}

void take_node(tiled::Properties& properties, const std::string& prefix, model::Node& node) {
    node.frames = take_whole(properties, prefix + "frames");
    node.speed = take_real(properties, prefix + "speed");
    node.wait = take_whole(properties, prefix + "wait").value_or(0);
    node.curve = take_parsed(properties, prefix + "curve", tiled::parse_boolean).value_or(false);
    node.event = take_property(properties, prefix + "event").value_or("");
}

/// Writes the values that differ from the usual ones.
struct PropertyWriter {
    tiled::Properties& properties;
    std::string prefix;

    template <class Value>
    void operator()(const char* name, Value value, Value usual) const {
        using Written = std::conditional_t<std::same_as<Value, int>, std::int64_t, Value>;
        if (value != usual) {
            properties[prefix + name] = as_property(Written{value});
        }
    }
};

struct PropertyReader {
    tiled::Properties& properties;
    std::string prefix;

    void operator()(const char* name, int& value, int usual) const {
        value = static_cast<int>(take_whole(properties, prefix + name, INT32_MAX).value_or(usual));
    }
    void operator()(const char* name, double& value, double usual) const {
        value = take_real(properties, prefix + name).value_or(usual);
    }
    void operator()(const char* name, bool& value, bool usual) const {
        value = take_parsed(properties, prefix + name, tiled::parse_boolean).value_or(usual);
    }
};

void visit_wave_rules(auto& rules, const auto& visit) {
    const WaveRules usual;
    visit("hit_points", rules.hit_points, usual.hit_points);
    visit("score", rules.score, usual.score);
    visit("boss", rules.boss, usual.boss);
    visit("on_screen", rules.on_screen, usual.on_screen);
    visit("stomp", rules.stomp, usual.stomp);
}

void visit_play_rules(auto& rules, const auto& visit) {
    const PlayRules usual;
    visit("target_score", rules.target_score, usual.target_score);
    visit("wrap", rules.wrap, usual.wrap);
    visit("jump_height", rules.jump_height, usual.jump_height);
    visit("jump_length", rules.jump_length, usual.jump_length);
    // A scroll makes no sense without its view.
    visit("scroll.x", rules.scroll.x, usual.scroll.x);
    visit("scroll.y", rules.scroll.y, usual.scroll.y);
    if (rules.scroll != usual.scroll) {
        visit("view.width", rules.view.width, usual.view.width);
        visit("view.height", rules.view.height, usual.view.height);
    }
}

void put_wave(tiled::Properties& properties, const std::string& prefix, const model::Wave& wave) {
    properties[prefix + "name"] = as_property(wave.name);
    properties[prefix + "start"] = as_property(wave.start);
    properties[prefix + "count"] = as_property(wave.count);
    properties[prefix + "spacing"] = as_property(wave.spacing);
    properties[prefix + "mirror"] = as_property(word_for(wave.mirror));
    properties[prefix + "mirror_delay"] = as_property(wave.mirror_delay);
    properties[prefix + "glyph"] = as_property(wave.glyph);
    if (wave.size) {
        properties[prefix + "width"] = as_property(std::int64_t{wave.size->width});
        properties[prefix + "height"] = as_property(std::int64_t{wave.size->height});
    }
    visit_wave_rules(wave.rules, PropertyWriter{properties, prefix});
    for (const auto& [name, property] : properties_from(wave.fields, {})) {
        properties[fmt::format("{}fields.{}", prefix, name)] = property;
    }
}

model::Wave take_wave(tiled::Properties& properties, const std::string& prefix) {
    model::Wave wave;
    wave.name = take_property(properties, prefix + "name").value_or("");
    wave.start = take_whole(properties, prefix + "start").value_or(wave.start);
    wave.count = take_whole(properties, prefix + "count").value_or(wave.count);
    wave.spacing = take_whole(properties, prefix + "spacing").value_or(wave.spacing);
    wave.mirror = take_word<model::Mirror>(properties, prefix + "mirror").value_or(wave.mirror);
    wave.mirror_delay = take_whole(properties, prefix + "mirror_delay").value_or(0);
    wave.glyph = take_property(properties, prefix + "glyph").value_or("");
    visit_wave_rules(wave.rules, PropertyReader{properties, prefix});
    const std::string of_field = prefix + "fields.";
    for (auto next = properties.lower_bound(of_field);
         next != properties.end() && next->first.starts_with(of_field);
         next = properties.erase(next)) {
        wave.fields[next->first.substr(of_field.size())] =
            field_from({}, next->second).default_value;
    }
    // A width with no height stays in the list, and so does the reverse.
    tiled::Properties rest = properties;
    const auto width = take_whole(rest, prefix + "width", INT32_MAX);
    const auto height = take_whole(rest, prefix + "height", INT32_MAX);
    if (width && height) {
        wave.size = {static_cast<int>(*width), static_cast<int>(*height)};
        properties = std::move(rest);
    }
    return wave;
}

} // namespace

std::optional<std::string> take_property(tiled::Properties& properties, const std::string& name) {
    auto taken = properties.extract(name);
    if (!taken) {
        return std::nullopt;
    }
    return std::move(taken.mapped().value);
}

model::FieldSpec field_from(const std::string& name, const tiled::Property& property) {
    using model::FieldType;
    const PropertyType type = property.type;
    const auto whole = tiled::parse_integer(property.value);
    if (whole && (type == PropertyType::integer || type == PropertyType::object)) {
        return {name, FieldType::integer, *whole};
    }
    if (const auto real = tiled::parse_real(property.value); real && type == PropertyType::real) {
        return {name, FieldType::real, *real};
    }
    if (type == PropertyType::boolean) {
        return {name, FieldType::boolean, tiled::parse_boolean(property.value) == true};
    }
    if (const auto colour = tiled::parse_argb(property.value);
        colour && type == PropertyType::colour) {
        return {name, FieldType::colour, colour_text(*colour)};
    }
    return {name, FieldType::text, property.value};
}

model::Fields fields_from(const tiled::Properties& properties) {
    model::Fields fields;
    for (const auto& [name, property] : properties) {
        fields[name] = field_from(name, property).default_value;
    }
    return fields;
}

tiled::Properties properties_from(const model::Fields& fields,
                                  const std::vector<model::FieldSpec>& specs) {
    tiled::Properties properties;
    for (const auto& [name, value] : fields) {
        tiled::Property property =
            std::visit([](const auto& held) { return as_property(held); }, value);
        const auto spec = std::ranges::find(specs, name, &model::FieldSpec::name);
        const auto colour = parse_colour(property.value);
        if (colour && spec != specs.end() && spec->type == model::FieldType::colour) {
            property = {PropertyType::colour, tiled::argb_text(*colour)};
        }
        properties[name] = std::move(property);
    }
    return properties;
}

tiled::Properties play_properties(const PlayRules& rules) {
    tiled::Properties properties{{"mode", as_property(word_for(rules.mode))},
                                 {"goal", as_property(word_for(rules.goal))}};
    if (rules.progress) {
        properties["progress"] = as_property(word_for(*rules.progress));
    }
    visit_play_rules(rules, PropertyWriter{properties});
    return properties;
}

PlayRules take_play_properties(tiled::Properties& properties) {
    PlayRules rules;
    rules.mode = take_word<Mode>(properties, "mode").value_or(rules.mode);
    rules.goal = take_word<Goal>(properties, "goal").value_or(rules.goal);
    rules.progress = take_word<Progression>(properties, "progress");
    visit_play_rules(rules, PropertyReader{properties});
    return rules;
}

bool is_route_property(std::string_view name) {
    return name == "speed" || name == "end" || name.starts_with("node.") ||
           name.starts_with("wave.");
}

std::string wave_tile_property(std::size_t wave) {
    return property_prefix("wave", wave) + "tile";
}

tiled::Properties route_properties(const model::Route& route,
                                   const std::vector<const model::Wave*>& waves) {
    tiled::Properties properties{{"end", as_property(word_for(route.end))},
                                 {"speed", as_property(route.speed)}};
    for (std::size_t i = 0; i < route.nodes.size(); ++i) {
        put_node(properties, property_prefix("node", i), route.nodes[i]);
    }
    for (std::size_t i = 0; i < waves.size(); ++i) {
        put_wave(properties, property_prefix("wave", i), *waves[i]);
    }
    return properties;
}

std::vector<model::Wave> take_route_properties(tiled::Properties& properties, model::Route& route) {
    route.end = take_word<model::RouteEnd>(properties, "end").value_or(route.end);
    route.speed = take_real(properties, "speed").value_or(route.speed);
    for (std::size_t i = 0; i < route.nodes.size() && !properties.empty(); ++i) {
        take_node(properties, property_prefix("node", i), route.nodes[i]);
    }
    std::vector<model::Wave> waves;
    while (properties.contains(property_prefix("wave", waves.size()) + "name")) {
        waves.push_back(take_wave(properties, property_prefix("wave", waves.size())));
        waves.back().route = route.name;
    }
    return waves;
}

} // namespace phasewright::storage
