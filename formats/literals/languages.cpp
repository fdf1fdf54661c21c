#include "formats/literals/languages.h"

#include "formats/unicode.h"

#include <algorithm>

namespace phasewright::formats {
namespace {

constexpr auto many_lines = Quote::Holds::many_lines;
constexpr Quote in_double{"\"", "\""};
constexpr Quote in_single{"'", "'"};
constexpr Quote in_triple{R"(""")", R"(""")", Escape::backslash, many_lines};
constexpr Quote in_triple_single{"'''", "'''", Escape::backslash, many_lines};

constexpr Quote raw_quote(std::string_view open, std::string_view close) {
    return {open, close, Escape::none, many_lines};
}

std::vector<Language> languages_like_c() {
    const Quote character{"'", "'", Escape::backslash, Quote::Holds::one_character};
    const Quote interpolating{.open = "\"", .close = "\"", .special = "$"};
    const auto like_c = [](std::string_view extensions, std::vector<Quote> quotes, bool bytes) {
        return Language{.extensions = extensions,
                        .line_comments = {"//"},
                        .block_comments = {{"/*", "*/"}},
                        .quotes = std::move(quotes),
                        .byte_strings = bytes,
                        .octal = true};
    };
    const auto without_octal = [](Language language) {
        language.octal = false;
        return language;
    };
    return {like_c(" js mjs cjs jsx ts tsx as hx html htm vue ",
                   {in_double, in_single, {"`", "`", Escape::backslash, many_lines}}, false),
            without_octal(like_c(" json jsonc json5 ", {in_double, in_single}, false)),
            like_c(" c h cc cpp cxx hpp hh inl ino m mm d zig ",
                   {raw_quote("R\"(", ")\""), in_double, character}, true),
            like_c(" java pde ", {in_triple, in_double, character}, false),
            like_c(" go odin ", {raw_quote("`", "`"), in_double, character}, true),
            without_octal(like_c(" cs ",
                                 {raw_quote(R"(""")", R"(""")"),
                                  {"@\"", "\"", Escape::doubled, many_lines},
                                  in_double,
                                  character},
                                 false)),
            without_octal(like_c(" rs ",
                                 {raw_quote("r##\"", "\"##"),
                                  raw_quote("r#\"", "\"#"),
                                  raw_quote("r\"", "\""),
                                  {"\"", "\"", Escape::backslash, many_lines},
                                  character},
                                 false)),
            without_octal(like_c(" kt scala ",
                                 {raw_quote(R"(""")", R"(""")"), interpolating, character}, false)),
            without_octal(like_c(" swift gml nut wren ", {in_triple, in_double}, false)),
            without_octal(like_c(" dart groovy php ",
                                 {in_triple, in_triple_single, interpolating, in_single}, false))};
}

std::vector<Language> other_languages() {
    return {{.extensions = " py pyw gd rb nim jl coffee ",
             .line_comments = {"#"},
             .quotes = {raw_quote(R"(r""")", R"(""")"),
                        raw_quote("r'''", "'''"),
                        {"r\"", "\"", Escape::none},
                        {"r'", "'", Escape::none},
                        in_triple,
                        in_triple_single,
                        in_double,
                        in_single}},
            {.extensions = " lua p8 ",
             .line_comments = {"--"},
             .block_comments = {{"--[[", "]]"}, {"--[=[", "]=]"}, {"--[==[", "]==]"}},
             .quotes = {raw_quote("[[", "]]"), raw_quote("[=[", "]=]"), raw_quote("[==[", "]==]"),
                        in_double, in_single},
             .byte_strings = true},
            {.extensions = " pas pp dpr lpr ",
             .line_comments = {"//"},
             .block_comments = {{"{", "}"}, {"(*", "*)"}},
             .quotes = {{"'", "'", Escape::doubled}},
             .hex_prefixes = {"$"},
             .byte_strings = true},
            {.extensions = " st ",
             .block_comments = {{"\"", "\""}},
             .quotes = {{"'", "'", Escape::doubled, many_lines}}},
            {.extensions = " vb ",
             .line_comments = {"'"},
             .quotes = {{"\"", "\"", Escape::doubled}},
             .hex_prefixes = {"&h"}},
            {.extensions = " bas bi bb bmx ",
             .line_comments = {"'", ";"},
             .quotes = {{"\"", "\"", Escape::none}},
             .data_words = " data ",
             .hex_prefixes = {"&h", "$", "&"},
             .byte_strings = true,
             .numbered_lines = true},
            {.extensions = " asm s z80 a80 a65 inc ",
             .line_comments = {";", "//", "# "},
             .block_comments = {{"/*", "*/"}},
             .quotes = {{"\"", "\"", Escape::number}, {"'", "'", Escape::number}},
             .data_words = " db dw dd dm defb defw defm byte word by dc fcb fcc text ascii asciz "
                           "asciiz string ",
             .hex_prefixes = {"$", "&h", "&", "#"},
             .byte_strings = true}};
}

const std::vector<Language>& languages() {
    static const std::vector<Language> all = [] {
        std::vector<Language> both = languages_like_c();
        std::ranges::move(other_languages(), std::back_inserter(both));
        return both;
    }();
    return all;
}

} // namespace

bool is_listed(std::string_view word, std::string_view list) {
    for (auto at = list.find(word, 1); !word.empty() && at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) {
            return word.find(' ') == std::string_view::npos;
        }
    }
    return false;
}

const Language* language_of(std::string_view file_name) {
    const std::size_t dot = file_name.rfind('.');
    if (dot == std::string_view::npos) {
        return nullptr;
    }
    const std::string extension = lower_case(file_name.substr(dot + 1));
    const auto found = std::ranges::find_if(
        languages(), [&](const Language& one) { return is_listed(extension, one.extensions); });
    return found == languages().end() ? nullptr : &*found;
}

const Language& usual_language() {
    return languages().front();
}

} // namespace phasewright::formats
