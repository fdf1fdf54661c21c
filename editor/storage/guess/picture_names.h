// What a game calls each of its pictures: by the file's name, and in its source.
#pragma once

#include "editor/storage/guess/glyph_clues.h"

#include <set>

namespace phasewright::storage {

struct NamedPicture {
    std::string path;
    /// The file's name in lower case, without its extension.
    std::string stem;
    /// In lower case: the quoted texts that name the file, and the variables and keys that hold it.
    std::set<std::string> handles;
    /// What its names say that it shows, from 0 to 1.
    std::map<Sense, Clue> senses;
    /// Small. It orders pictures that are otherwise as good: a hero at rest before one who runs.
    double plainness = 0;
    /// Whether its name says that it holds many tiles.
    bool is_sheet = false;

    /// `G` for `ghost.png`.
    bool has_initial(const std::string& glyph) const {
        return glyph.size() == 1 && glyph[0] >= 'A' && glyph[0] <= 'Z' &&
               stem.starts_with(static_cast<char>(glyph[0] - 'A' + 'a'));
    }
};

std::vector<NamedPicture> name_pictures(const std::vector<std::string>& paths,
                                        const std::vector<CodeFile>& code);

} // namespace phasewright::storage
