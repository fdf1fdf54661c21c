#include "editor/storage/schema/phase_file.h"

#include "editor/storage/schema/keys.h"
#include "formats/core/limits.h"
#include "formats/core/path_text.h"
#include "formats/toml/toml_patch.h"

#include <filesystem>
#include <sstream>

namespace phasewright::storage {
namespace {

constexpr int last_first_line = 2'000'000;

void describe_parallax(Keys& keys, Point& parallax) {
    keys.key("parallax", parallax);
    keys.expect_within("parallax", parallax.x, -model::max_parallax, model::max_parallax);
    keys.expect_within("parallax", parallax.y, -model::max_parallax, model::max_parallax);
}

void describe_grid(Keys& keys, LayerRecord& record) {
    keys.origin(record.origin);
    keys.key("name", record.layer.name);
    keys.key("opacity", record.layer.opacity);
    keys.expect_within("opacity", record.layer.opacity, 0, 1);
    keys.key("tint", record.layer.tint);
    keys.key("offset", record.layer.offset);
    describe_parallax(keys, record.layer.parallax);
    keys.key("visible", record.layer.visible);
    keys.key("locked", record.layer.locked);
    keys.key("size", record.pins.size);
    keys.key("first_line", record.pins.first_line);
    keys.expect_within("first_line", record.pins.first_line.value_or(1), 1, last_first_line);
    keys.key("separator", record.pins.separator);
}

void describe_layer(Keys& keys, LayerRecord& record) {
    describe_grid(keys, record);
    keys.require("file");
    keys.path("file", record.layer.file.path);
    keys.key("empty", record.empty);
    expect_glyph(keys, "empty", record.empty);
}

void describe_tiled_object(Keys& keys, model::TiledObject& object) {
    keys.spelled_out("layer", object.layer);
    keys.key("id", object.id);
    keys.key("order", object.order);
    keys.spelled_out("name", object.name);
    keys.key("class", object.class_name);
    keys.key("shape", object.shape);
    keys.key("at", object.at);
    keys.key("imported_at", object.imported_at);
    keys.key("size", object.size);
    keys.key("rotation", object.rotation);
    keys.key("points", object.points);
    keys.key("opacity", object.opacity);
    keys.key("visible", object.visible);
    keys.key("fields", object.fields);
    keys.key("types", object.types);
}

void describe_tiled_layer(Keys& keys, model::TiledObjectLayer& layer) {
    keys.spelled_out("name", layer.name);
    keys.key("opacity", layer.opacity);
    keys.key("tint", layer.tint);
    keys.key("offset", layer.offset);
    describe_parallax(keys, layer.parallax);
    keys.key("visible", layer.visible);
    keys.key("locked", layer.locked);
    keys.key("tile_layers_above", layer.tile_layers_above);
    keys.expect_within("tile_layers_above", layer.tile_layers_above, 0, limits::cells_per_side);
}

void describe_thing(Keys& keys, ThingRecord& thing) {
    keys.origin(thing.entry.origin);
    keys.required("glyph", thing.glyph);
    expect_glyph(keys, "glyph", thing.glyph, true);
    keys.required("at", thing.entry.at);
    keys.key("layer", thing.entry.layer);
    keys.expect_within("layer", thing.entry.layer, 0, limits::cells_per_side);
    keys.key("id", thing.entry.id);
    keys.key("to", thing.entry.to);
    keys.key("under", thing.under);
    expect_glyph(keys, "under", thing.under);
    keys.key("fields", thing.entry.fields);
    keys.table("tiled", thing.entry.tiled.object, describe_tiled_object);
}

void describe_zone(Keys& keys, model::Zone& zone) {
    keys.origin(zone.origin);
    keys.key("name", zone.name);
    keys.spelled_out("at", zone.at);
    keys.spelled_out("size", zone.size);
    keys.key("fields", zone.fields);
    keys.table("tiled", zone.tiled.object, describe_tiled_object);
}

void describe_node(Keys& keys, model::Node& node) {
    keys.origin(node.origin);
    keys.required("at", node.at);
    keys.key("frames", node.frames);
    keys.key("speed", node.speed);
    keys.key("wait", node.wait);
    keys.key("curve", node.curve);
    keys.key("event", node.event);
}

void describe_route(Keys& keys, model::Route& route) {
    keys.origin(route.origin);
    keys.key("name", route.name);
    keys.key("end", route.end);
    keys.spelled_out("speed", route.speed);
    keys.list("nodes", route.nodes, describe_node, ListForm::braces);
    keys.table("tiled", route.tiled.object, describe_tiled_object);
}

void describe_wave(Keys& keys, model::Wave& wave) {
    keys.origin(wave.origin);
    keys.key("name", wave.name);
    keys.key("route", wave.route);
    keys.key("start", wave.start);
    keys.spelled_out("count", wave.count);
    keys.spelled_out("spacing", wave.spacing);
    keys.key("size", wave.size);
    keys.key("mirror", wave.mirror);
    keys.key("mirror_delay", wave.mirror_delay);
    keys.key("glyph", wave.glyph);
    describe_picture(keys, wave.picture);
    describe_frames(keys, wave.frames, wave.picture);
    keys.key("hit_points", wave.rules.hit_points);
    keys.key("score", wave.rules.score);
    keys.key("boss", wave.rules.boss);
    keys.key("on_screen", wave.rules.on_screen);
    keys.key("stomp", wave.rules.stomp);
    keys.key("fields", wave.fields);
}

void describe_phase(Keys& keys, PhaseFile& phase) {
    keys.path("background", phase.background);
    describe_parallax(keys, phase.parallax);
    keys.list("tiled_layers", phase.tiled_layers, describe_tiled_layer, ListForm::braces);
    keys.section("grid", phase.grid, describe_grid);
    keys.list("layer", phase.layers, describe_layer, ListForm::sections);
    keys.list("thing", phase.things, describe_thing, ListForm::sections);
    keys.list("zone", phase.zones, describe_zone, ListForm::sections);
    keys.list("route", phase.routes, describe_route, ListForm::sections);
    keys.list("wave", phase.waves, describe_wave, ListForm::sections);
}

void widen_real_fields(ThingRecord& thing, const model::Legend& legend) {
    const auto tile = thing.entry.fields.empty() ? std::nullopt : legend.find(thing.glyph);
    if (!tile) {
        return;
    }
    for (const model::FieldSpec& spec : legend[*tile].fields) {
        const auto field = thing.entry.fields.find(spec.name);
        if (spec.type == model::FieldType::real && field != thing.entry.fields.end() &&
            std::holds_alternative<std::int64_t>(field->second)) {
            field->second = static_cast<double>(std::get<std::int64_t>(field->second));
        }
    }
}

std::optional<std::string> unless_blank(std::string text) {
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (word != "[grid]") {
            return text;
        }
    }
    return std::nullopt;
}

} // namespace

std::string phase_file_path(const std::string& grid_file, const std::string& phase_name) {
    return (grid_file.substr(0, grid_file.rfind('/') + 1) + phase_name).append(phase_file_ending);
}

Result<PhaseFile> read_phase_file(std::string_view text, const std::string& file,
                                  const model::Legend& legend) {
    PhaseFile phase;
    const Status status = parse_file(text, file).and_then([&](const TomlValue& root) {
        return Keys::read(root, file, phase, describe_phase, phase.warnings);
    });
    if (!status) {
        return fail(status.error());
    }
    for (LayerRecord& record : phase.layers) {
        std::string& path = record.layer.file.path;
        path = path_text(std::filesystem::path(path).lexically_normal());
    }
    for (ThingRecord& thing : phase.things) {
        widen_real_fields(thing, legend);
    }
    return phase;
}

Result<std::optional<std::string>> write_phase_file(const PhaseFile& contents,
                                                    const std::string* old_text,
                                                    const model::Legend& legend) {
    const TomlValue after = Keys::write(contents, describe_phase);
    if (old_text == nullptr) {
        return unless_blank(fresh_toml(after));
    }
    const auto meaning_of = [&](std::string_view text) {
        return read_phase_file(text, {}, legend).map([](PhaseFile read) {
            return Keys::write(std::move(read), describe_phase);
        });
    };
    return formats::patch_toml(*old_text, after, meaning_of).map([&](const std::string& text) {
        return text == *old_text ? text : unless_blank(text);
    });
}

} // namespace phasewright::storage
