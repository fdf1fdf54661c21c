#include "editor/storage/backup/snapshot.h"

#include "editor/storage/write/compose.h"
#include "formats/core/file.h"

#include <charconv>

namespace phasewright::storage {
namespace {

// After the first line come fields, each its length on a line and then its bytes and a line end,
// so a person can dig a level out with a text editor. Five describe the project; then each file
// has three: its state, its path and its bytes.
constexpr std::string_view snapshot_heading = "phasewright snapshot 1\n";
constexpr std::size_t leading_fields = 5;
constexpr std::size_t fields_a_file = 3;

void append_field(std::string& out, std::string_view field) {
    out.append(std::to_string(field.size())).append("\n").append(field).append("\n");
}

void append_files(std::string& out, const FileSet& files, const std::string& state) {
    for (const auto& [path, bytes] : files) {
        append_field(out, bytes ? state : state + " absent");
        append_field(out, path);
        append_field(out, bytes ? *bytes : std::string_view());
    }
}

/// Empty if the text is damaged.
std::vector<std::string_view> split_fields(std::string_view text) {
    std::vector<std::string_view> fields;
    while (!text.empty()) {
        std::size_t length = 0;
        const char* digits_end =
            std::from_chars(text.data(), text.data() + text.size(), length).ptr;
        const std::size_t start = digits_end - text.data() + 1;
        if (start == 1 || start >= text.size() || length >= text.size() - start) {
            return {};
        }
        fields.push_back(text.substr(start, length));
        text.remove_prefix(start + length + 1);
    }
    return fields;
}

Snapshot snapshot_without_files(const Document& document) {
    return {document.root, document.source, document.disk.project_path,
            document.project.settings->name, document.untitled};
}

} // namespace

FileSet Snapshot::all_files() const {
    FileSet files = edited;
    files.insert(unedited.begin(), unedited.end());
    return files;
}

Result<Snapshot> snapshot_of(Document document) {
    return compose(document).map([&](FileSet files) {
        Snapshot snapshot = snapshot_without_files(document);
        snapshot.edited = files;
        drop_unchanged(snapshot.edited, document.disk);
        std::erase_if(files,
                      [&](const auto& file) { return snapshot.edited.contains(file.first); });
        snapshot.unedited = std::move(files);
        return snapshot;
    });
}

Snapshot snapshot_of_disk(const Document& document) {
    Snapshot snapshot = snapshot_without_files(document);
    snapshot.source.clear();
    for (const auto& [path, fingerprint] : document.disk.files) {
        auto bytes = formats::read_file(document.root / path);
        snapshot.unedited[path] = bytes ? std::optional(std::move(*bytes)) : std::nullopt;
    }
    if (auto& project_file = snapshot.unedited[snapshot.project_path]; !project_file) {
        Document guessed = document;
        project_file = compose(guessed).value_or(FileSet())[snapshot.project_path];
    }
    return snapshot;
}

std::string snapshot_bytes(const Snapshot& snapshot) {
    std::string out(snapshot_heading);
    append_field(out, snapshot.root.string());
    append_field(out, snapshot.source.string());
    append_field(out, snapshot.project_path);
    append_field(out, snapshot.name);
    append_field(out, snapshot.untitled ? "untitled" : "titled");
    append_files(out, snapshot.edited, "edited");
    append_files(out, snapshot.unedited, "unedited");
    return out;
}

Result<Snapshot> read_snapshot(const std::filesystem::path& file) {
    const auto bytes = formats::read_file(file);
    if (!bytes) {
        return fail(bytes.error());
    }
    const auto fields = bytes->starts_with(snapshot_heading)
                            ? split_fields(std::string_view(*bytes).substr(snapshot_heading.size()))
                            : std::vector<std::string_view>();
    if (fields.size() < leading_fields || (fields.size() - leading_fields) % fields_a_file != 0) {
        return fail({file.string()}, "this copy is damaged; a text editor can show what is left");
    }
    Snapshot snapshot{fields[0], fields[1], std::string(fields[2]), std::string(fields[3]),
                      fields[4] == "untitled"};
    for (std::size_t i = leading_fields; i < fields.size(); i += fields_a_file) {
        FileSet& files = fields[i].starts_with("edited") ? snapshot.edited : snapshot.unedited;
        auto& contents = files[std::string(fields[i + 1])];
        if (!fields[i].ends_with("absent")) {
            contents = fields[i + 2];
        }
    }
    return snapshot;
}

} // namespace phasewright::storage
