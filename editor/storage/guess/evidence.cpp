#include "editor/storage/guess/evidence.h"

#include "editor/storage/guess/branches.h"
#include "editor/storage/guess/definitions.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace phasewright::storage {
namespace {

/// The name of the game or of a level says as much as this many names in its source.
constexpr int uses_of_a_title = 20;

std::map<Sense, Clue> topics_of(const model::Project& project, const Evidence& evidence) {
    std::unordered_map<std::string_view, int> names;
    for (const CodeFile& file : evidence.code) {
        ++names[file.path];
        for (const CodeLine& line : file.lines) {
            for (const CodeToken& token : line) {
                if (token.has_words()) {
                    ++names[token.text];
                }
            }
        }
    }
    for (const std::string& picture : evidence.files.pictures) {
        ++names[picture];
    }
    names[evidence.files.name] += uses_of_a_title;
    names[project.phase(0).layers.front().file.path] += uses_of_a_title;
    std::map<std::string, int> words;
    for (const auto& [name, uses] : names) {
        for (const std::string& word : split_words(name)) {
            words[word] += uses;
        }
    }
    std::map<Sense, Clue> topics;
    for (const auto& [word, uses] : words) {
        if (const auto sense = sense_of(word)) {
            topics[*sense].add(uses, word);
        }
    }
    return topics;
}

} // namespace

Evidence gather_evidence(const model::Project& project, const std::filesystem::path& root) {
    Evidence evidence{.root = root, .files = find_game_files(root), .facts = grid_facts(project)};
    // A level that lies inside source code is explained by that file before any other.
    std::set<std::string> level_files;
    for (const auto& phase : project.phases) {
        level_files.insert(phase->layers.front().file.path);
    }
    std::vector<std::string>& texts = evidence.files.texts;
    std::stable_partition(texts.begin(), texts.end(),
                          [&](const std::string& path) { return level_files.contains(path); });
    evidence.code = read_code(root, texts);
    ClueNotes notes(*project.legend);
    // The definitions come first, since a constant then stands for its glyph.
    for (const auto read : {read_definitions, read_branches}) {
        for (const CodeFile& file : evidence.code) {
            read(file, notes);
        }
    }
    evidence.clues = notes.take();
    evidence.topics = topics_of(project, evidence);
    return evidence;
}

} // namespace phasewright::storage
