#include "editor/storage/guess/source_lines.h"

#include "editor/storage/guess/game_files.h"
#include "formats/core/file.h"

#include <algorithm>

namespace phasewright::storage {
namespace {

constexpr std::size_t max_code_files = 400;
constexpr std::size_t max_code_file_bytes = 250'000;
constexpr std::size_t max_code_bytes = 1'500'000;
constexpr std::size_t longest_code_line = 400;

bool is_figure(char c) {
    return c >= '0' && c <= '9';
}

bool is_past_ascii(char c) {
    return static_cast<unsigned char>(c) >= 0x80;
}

bool is_in_name(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_figure(c) ||
           is_past_ascii(c);
}

/// The length of the mark that begins a comment here, or 0.
std::size_t comment_mark(std::string_view rest, bool first_on_line, bool is_member) {
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with("-- ")) {
        return 2;
    }
    const bool is_directive =
        rest.starts_with("#define") || rest.starts_with("# define") || rest.starts_with("#include");
    return (rest[0] == '#' && !is_directive && !is_member) ||
                   (first_on_line && (rest.starts_with("* ") || rest[0] == ';'))
               ? 1
               : 0;
}

/// Takes one token from the front of `rest`.
CodeToken take_token(std::string_view& rest, bool follows_value) {
    using Kind = CodeToken::Kind;
    const auto take = [&](Kind kind, std::size_t length, std::size_t quotes = 0) {
        const CodeToken token{kind, rest.substr(quotes, length - 2 * quotes)};
        rest.remove_prefix(length);
        return token;
    };
    if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
        const std::size_t end = rest.find(rest[0], rest.substr(1).starts_with('\\') ? 3 : 1);
        if (end != std::string_view::npos) {
            return take(Kind::quoted, end + 1, 1);
        }
    }
    const bool negative = rest[0] == '-' && rest.size() > 1 && is_figure(rest[1]) && !follows_value;
    if (is_in_name(rest[0]) || negative) {
        return take(negative || is_figure(rest[0]) ? Kind::number : Kind::name,
                    std::find_if_not(rest.begin() + 1, rest.end(), is_in_name) - rest.begin());
    }
    for (const std::string_view sign :
         {"===", "!==", "==", "!=", "->", "=>", ":=", "<=", ">=", "<>", "~=", "&&", "||", ".."}) {
        if (rest.starts_with(sign)) {
            return take(Kind::sign, sign.size());
        }
    }
    return take(Kind::sign, 1);
}

CodeLine split_line(std::string_view rest, bool in_comment) {
    CodeLine line;
    while (!rest.empty()) {
        if (static_cast<unsigned char>(rest[0]) <= ' ') {
            rest.remove_prefix(1);
        } else if (const auto mark =
                       in_comment
                           ? 0
                           : comment_mark(rest, line.empty(), !line.empty() && line.back().is("."));
                   mark > 0) {
            in_comment = true;
            rest.remove_prefix(mark);
        } else {
            const bool follows_value = !in_comment && !line.empty() && !line.back().is("case") &&
                                       (line.back().kind != CodeToken::Kind::sign ||
                                        line.back().is(")") || line.back().is("]"));
            line.push_back(take_token(rest, follows_value));
            line.back().in_comment = in_comment;
        }
    }
    return line;
}

} // namespace

std::string CodeFile::line_name(std::size_t line) const {
    return path.substr(path.rfind('/') + 1) + ':' + std::to_string(line + 1);
}

CodeFile split_code(std::string path, std::string text) {
    CodeFile file{std::move(path), std::make_shared<std::string>(std::move(text))};
    const bool is_prose = is_readme(file.path);
    for (std::string_view rest = *file.text; !rest.empty();) {
        const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
        const std::string_view margin =
            rest.substr(0, std::min(rest.find_first_not_of(" \t"), end));
        file.indents.push_back(
            static_cast<int>(margin.size() + 3 * std::ranges::count(margin, '\t')));
        file.lines.push_back(end > longest_code_line ? CodeLine()
                                                     : split_line(rest.substr(0, end), is_prose));
        rest.remove_prefix(
            std::min(rest.size(), end + (rest.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return file;
}

std::vector<CodeFile> read_code(const std::filesystem::path& root,
                                const std::vector<std::string>& paths) {
    std::vector<CodeFile> files;
    std::size_t total = 0;
    for (const std::string& path : paths) {
        std::error_code problem;
        if (files.size() == max_code_files || total > max_code_bytes) {
            break;
        }
        if (file_size(root / path, problem) > max_code_file_bytes) {
            continue;
        }
        if (const auto bytes = formats::read_file(root / path)) {
            total += bytes->size();
            files.push_back(split_code(path, *bytes));
        }
    }
    return files;
}

} // namespace phasewright::storage
