#include "formats/core/game_json.h"
#include "formats/core/json/json_writer.h"

namespace phasewright::formats {
namespace {

Json rect_json(const AtlasRect& rect) {
    return json_array(
        {to_json(rect.x), to_json(rect.y), to_json(rect.width), to_json(rect.height)});
}

/// A real number keeps its decimal point, so that it is read back as one.
Json field_json(const ExportedValue& value) {
    Json json = std::visit([](const auto& held) { return to_json(held); }, value);
    if (std::holds_alternative<double>(value) && json.text.find_first_of(".e") == json.text.npos) {
        json.text += ".0";
    }
    return json;
}

void add_fields_json(JsonObject& owner, const ExportedFields& fields) {
    if (fields.empty()) {
        return;
    }
    JsonObject object;
    for (const auto& [name, value] : fields) {
        object.add(name, field_json(value));
    }
    owner.add("fields", object.finish());
}

Json rules_json(const PlayRules& rules) {
    JsonObject object;
    object.add("mode", word_for(rules.mode));
    object.add("goal", word_for(rules.goal));
    object.add("frame_rate", rules.frame_rate);
    object.add("step_frames", rules.step_frames);
    object.add("view", rules.view);
    object.add("survive_seconds", rules.survive_seconds);
    object.add("lives", rules.lives);
    object.add("ship_speed", rules.ship_speed);
    object.add("shot_speed", rules.shot_speed);
    object.add("enemy_shot_speed", rules.enemy_shot_speed);
    if (rules.progress) {
        object.add("progress", word_for(*rules.progress));
    }
    const PlayRules usual;
    object.add_unless("target_score", rules.target_score, usual.target_score);
    object.add_unless("wrap", rules.wrap, usual.wrap);
    object.add_unless("jump_height", rules.jump_height, usual.jump_height);
    object.add_unless("jump_length", rules.jump_length, usual.jump_length);
    object.add_unless("scroll", rules.scroll, usual.scroll);
    return object.finish(JsonLayout::block);
}

Json variant_json(const AtlasVariant& variant) {
    JsonObject object;
    object.add("rect", rect_json(variant.rect));
    object.add("weight", variant.weight);
    return object.finish();
}

Json frame_json(const AtlasFrame& frame) {
    JsonObject object;
    object.add("rect", rect_json(frame.rect));
    object.add("ticks", frame.ticks);
    if (!frame.tiling.empty()) {
        object.add("tiling", json_array(frame.tiling, JsonLayout::line, rect_json));
    }
    return object.finish();
}

void add_frames_json(JsonObject& owner, const std::vector<AtlasFrame>& frames) {
    if (!frames.empty()) {
        owner.add("frames", json_array(frames, JsonLayout::line, frame_json));
    }
}

Json text_list_json(const std::vector<std::string>& texts) {
    return json_array(texts, JsonLayout::line, [](auto& text) { return to_json(text); });
}

Json look_json(const TileLook& look) {
    JsonObject object;
    object.add("rect", rect_json(look.rect));
    object.add_unless("own_size", look.own_size, false);
    object.add_unless("offset", look.offset, {});
    if (!look.tiling.empty()) {
        object.add("tiling", json_array(look.tiling, JsonLayout::line, rect_json));
    }
    if (!look.joins.empty()) {
        object.add("joins", text_list_json(look.joins));
    }
    if (!look.variants.empty()) {
        object.add("variants", json_array(look.variants, JsonLayout::line, variant_json));
    }
    add_frames_json(object, look.frames);
    return object.finish();
}

Json script_json(const ExportedScript& script) {
    JsonObject object;
    object.add("name", script.name);
    object.add("file", script.file);
    object.add_unless("stock", script.stock, false);
    return object.finish();
}

Json tile_json(const ExportedGame& game, const ExportedTile& tile) {
    JsonObject object;
    object.add("glyph", tile.glyph);
    object.add_unless("name", tile.name, {});
    object.add("role", word_for(tile.role));
    object.add_unless("group", tile.group, {});
    object.add_unless("in_grid", tile.in_grid, true);
    object.add_unless("on_target", tile.on_target, false);
    object.add_unless("colour", tile.colour, {});
    object.add_unless("background", tile.background, {});
    if (tile.script) {
        object.add("script", game.scripts[*tile.script].file);
    }
    add_fields_json(object, tile.fields);
    if (!tile.links.empty()) {
        object.add("links", text_list_json(tile.links));
    }
    if (tile.look) {
        object.add("look", look_json(*tile.look));
    }
    return object.finish();
}

Json layer_json(const ExportedGame& game, const ExportedLayer& layer) {
    const ExportedLayer usual;
    JsonObject object;
    object.add_unless("name", layer.name, {});
    object.add("file", layer.file);
    object.add("empty", game.legend[layer.empty].glyph);
    object.add_unless("opacity", layer.opacity, usual.opacity);
    object.add_unless("tint", layer.tint, usual.tint);
    object.add_unless("offset", layer.offset, usual.offset);
    object.add_unless("visible", layer.visible, usual.visible);
    object.add_unless("parallax", layer.parallax, usual.parallax);
    return object.finish();
}

Json thing_json(const ExportedGame& game, const ExportedThing& thing) {
    JsonObject object;
    object.add("glyph", game.legend[thing.tile].glyph);
    object.add("at", thing.at);
    object.add_unless("layer", thing.layer, 0);
    object.add("under", game.legend[thing.under].glyph);
    object.add_unless("id", thing.id, {});
    if (thing.to) {
        JsonObject link;
        link.add("phase", game.phases[thing.to->phase].name);
        link.add("at", thing.to->at);
        object.add("to", link.finish());
    }
    add_fields_json(object, thing.fields);
    return object.finish();
}

Json zone_json(const ExportedZone& zone) {
    JsonObject object;
    object.add("name", zone.name);
    object.add("at", zone.at);
    object.add("size", zone.size);
    add_fields_json(object, zone.fields);
    return object.finish();
}

Json wave_json(const ExportedWave& wave) {
    JsonObject object;
    object.add("name", wave.name);
    object.add("size", wave.size);
    object.add_unless("glyph", wave.glyph, {});
    if (wave.rect) {
        object.add("rect", rect_json(*wave.rect));
    }
    add_frames_json(object, wave.frames);
    const WaveRules usual;
    object.add_unless("hit_points", wave.rules.hit_points, usual.hit_points);
    object.add_unless("score", wave.rules.score, usual.score);
    object.add_unless("boss", wave.rules.boss, usual.boss);
    object.add_unless("on_screen", wave.rules.on_screen, usual.on_screen);
    object.add_unless("stomp", wave.rules.stomp, usual.stomp);
    add_fields_json(object, wave.fields);
    return object.finish();
}

Json phase_json(const ExportedGame& game, const ExportedPhase& phase) {
    const auto of_layer = [&](const ExportedLayer& layer) { return layer_json(game, layer); };
    const auto of_thing = [&](const ExportedThing& thing) { return thing_json(game, thing); };
    JsonObject object;
    object.add("name", phase.name);
    object.add("width", phase.size.width);
    object.add("height", phase.size.height);
    if (phase.background) {
        object.add("background", rect_json(*phase.background));
    }
    object.add_unless("parallax", phase.background_parallax, Point{1, 1});
    object.add("layers", json_array(phase.layers, JsonLayout::block, of_layer));
    object.add("things", json_array(phase.things, JsonLayout::block, of_thing));
    object.add("zones", json_array(phase.zones, JsonLayout::block, zone_json));
    object.add("waves", json_array(phase.waves, JsonLayout::block, wave_json));
    if (!phase.table_file.empty()) {
        JsonObject table;
        table.add("file", phase.table_file);
        table.add("rows", phase.table.rows.size());
        object.add("table", table.finish());
    }
    return object.finish(JsonLayout::block);
}

} // namespace

std::string write_game_json(const ExportedGame& game) {
    JsonObject object;
    object.add("format", game_json_format);
    object.add("name", game.name);
    object.add("tile_size", game.tile_size);
    object.add("pixel_aspect", game.pixel_aspect);
    object.add("cells", word_for(game.cells));
    object.add("fraction_bits", game.fraction_bits);
    object.add("play", rules_json(game.play));
    if (game.atlas) {
        JsonObject atlas;
        atlas.add("file", game.atlas->file);
        atlas.add("size", game.atlas->size);
        object.add("atlas", atlas.finish());
    }
    if (!game.scripts.empty()) {
        object.add("scripts", json_array(game.scripts, JsonLayout::block, script_json));
    }
    const auto of_tile = [&](const ExportedTile& tile) { return tile_json(game, tile); };
    object.add("legend", json_array(game.legend, JsonLayout::block, of_tile));
    const auto of_phase = [&](const ExportedPhase& phase) { return phase_json(game, phase); };
    object.add("phases", json_array(game.phases, JsonLayout::block, of_phase));
    return object.finish(JsonLayout::block).text + '\n';
}

} // namespace phasewright::formats
