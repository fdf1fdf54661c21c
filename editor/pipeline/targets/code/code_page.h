// The encoding of the source code that is written for a DOS or Windows compiler.
#pragma once

#include "formats/core/error.h"

#include <array>

namespace phasewright::pipeline {

/// Those that the window offers. Any other that iconv knows and that extends ASCII works too.
inline constexpr std::array common_code_pages{"utf-8", "cp437",  "cp850",
                                              "cp866", "cp1251", "cp1252"};

Status check_code_page(const std::string& code_page);

/// The bytes of a user's text in the code page. The error quotes the text.
Result<std::string> in_code_page(const std::string& text, const std::string& code_page);

/// The same lines, ended as DOS ends them.
std::string with_dos_line_ends(std::string_view text);

} // namespace phasewright::pipeline
