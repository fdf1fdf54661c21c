#include "editor/web/progress.h"

#include "formats/core/json/json_reader.h"
#include "formats/core/json/json_writer.h"

namespace phasewright::web {

std::string write_progress(const Progress& progress) {
    const auto object_of = [](const auto& map) {
        formats::JsonObject object;
        for (const auto& [name, value] : map) {
            object.add(name, value);
        }
        return object.finish();
    };
    formats::JsonObject file;
    file.add("format", 1);
    file.add("reached", object_of(progress.reached));
    file.add("records", object_of(progress.records));
    file.add("last", progress.last);
    return file.finish().text;
}

Progress read_progress(std::string_view text) {
    Progress progress;
    const Status read = formats::read_json(text, {}, [&](formats::JsonValue file) {
        for (const auto& [name, replay] : file["reached"].members()) {
            progress.reached[name] = replay.text();
        }
        for (const auto& [name, record] : file["records"].members()) {
            progress.records[name] = record.integer(0);
        }
        file.read("last", progress.last);
    });
    return read ? progress : Progress();
}

} // namespace phasewright::web
