// Writes TOML values as text, leaving out those that are absent or default. Lines end in LF.
#pragma once

#include "formats/toml/toml_value.h"

namespace phasewright::formats {

bool is_written(const TomlValue& value);

/// Quoted if need be.
std::string toml_key(std::string_view key);
/// The dotted name of `key` in the table that has the name `path`, which is empty for the root.
std::string toml_path(std::string_view path, std::string_view key);

/// On one line.
std::string inline_toml(const TomlValue& value);
/// "key = value" and a line end. A long list takes a line for each item.
std::string toml_assignment(std::string_view key, const TomlValue& value);
/// The assignments of a table, then its sections.
std::string toml_body(const TomlValue& table, std::string_view path);
/// An empty line, the header and the body; for a list, those of each table in it.
std::string toml_section(const TomlValue& value, std::string_view path);
std::string toml_list_section(const TomlValue& table, std::string_view path);

} // namespace phasewright::formats
