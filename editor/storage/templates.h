// What a new project starts from: a sample, or a blank room.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

inline constexpr std::string_view blank_template = "blank";

/// The samples in alphabetical order, then `blank_template`.
std::vector<std::string> template_names();

/// An untitled copy, so the template itself never changes.
Result<Document> open_template(std::string_view name);

/// Whether the folder is that of a sample, which the editor opens only as a copy.
bool is_template(const std::filesystem::path& folder);

/// One walled room, and a legend with a tile for each common role.
Document blank_document();

} // namespace phasewright::storage
