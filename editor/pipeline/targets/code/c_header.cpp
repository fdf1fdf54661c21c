#include "editor/pipeline/targets/code/c_header.h"

#include <fmt/core.h>
#include <utility>

namespace phasewright::pipeline {
namespace {

/// The longest string literal that C99 promises.
constexpr std::size_t longest_c_literal = 4095;

std::string c_comment(std::string_view comment) {
    return comment.empty() ? "" : fmt::format(" /* {} */", comment);
}

/// Plain ASCII, so that it means the same bytes to every compiler.
std::string c_literal(std::string_view text) {
    std::string literal = "\"";
    for (const unsigned char byte : text) {
        const bool starts_trigraph = byte == '?' && literal.back() == '?';
        if (byte == '"' || byte == '\\' || starts_trigraph) {
            literal += '\\';
        }
        if (byte >= ' ' && byte <= '~') {
            literal += static_cast<char>(byte);
        } else {
            literal += fmt::format("\\{:03o}", byte);
        }
    }
    return literal + '"';
}

} // namespace

std::string_view c_type(IntegerType type) {
    constexpr std::array names{"uint8_t", "int8_t", "uint16_t", "int16_t", "int32_t"};
    return names[static_cast<std::size_t>(type)];
}

void CHeader::define(std::string_view name, std::int64_t value, std::string_view comment) {
    text += fmt::format("#define PW_{} {}{}\n", upper_case_ascii(name), value, c_comment(comment));
}

void CHeader::define_words(std::string_view prefix, std::span<const char* const> words) {
    text += '\n';
    int value = 0;
    for (const char* word : words) {
        define(fmt::format("{}_{}", prefix, word), value++);
    }
}

void CHeader::add_array(const RecordArray& array) {
    text += fmt::format("\n/* {} */\ntypedef struct pw_{} {{\n", array.comment, array.name);
    for (const Column& column : array.columns) {
        const auto [low, high] = column.range();
        const std::string type = column.is_text()
                                     ? "const char *"
                                     : fmt::format("{} ", c_type(smallest_type(low, high)));
        text += fmt::format("    {}{};{}\n", type, column.name, c_comment(column.comment));
    }
    text += fmt::format("}} pw_{};\n\n", array.name);
    for (std::size_t index = 0; index < array.labels.size(); ++index) {
        define(fmt::format("{}_{}", array.name, array.labels[index]), index);
    }
    define(fmt::format("{}_count", array.name), array.count);

    std::string records;
    // C has no empty arrays.
    for (int record = 0; record < std::max(1, array.count); ++record) {
        std::string_view before = "    {";
        for (const Column& column : array.columns) {
            records += std::exchange(before, ", ");
            records += column.is_text() ? text_value(column.text(record))
                                        : std::to_string(column.number(record));
        }
        records += "},\n";
    }
    text += fmt::format("static const pw_{0} pw_{0}s[] = {{\n{1}}};\n", array.name, records);
}

std::string CHeader::text_value(std::string_view value) {
    if (c_literal(value).size() < longest_c_literal - 2) {
        return c_literal(value);
    }
    constexpr std::size_t bytes_per_line = 12;
    std::string name = fmt::format("pw_long_text_{}", long_texts_++);
    text += fmt::format("static const char {}[] = {{", name);
    for (std::size_t i = 0; i < value.size(); ++i) {
        text += i % bytes_per_line == 0 ? "\n    " : "";
        text += fmt::format("'\\{:03o}', ", static_cast<unsigned char>(value[i]));
    }
    text += "0};\n";
    return name;
}

} // namespace phasewright::pipeline
