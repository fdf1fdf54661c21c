#include "formats/literals/languages.h"

#include "formats/unicode.h"

#include <algorithm>

namespace phasewright::formats {
namespace {

std::vector<Language> all_languages() {
    using enum Quote::Holds;
    const Quote text{"\"", "\""};
    const Quote single{"'", "'"};
    const Quote character{"'", "'", Escape::backslash, one_character};
    const Quote triple{R"(""")", R"(""")", Escape::backslash, many_lines};
    const Quote triple_single{"'''", "'''", Escape::backslash, many_lines};
    const auto raw = [](std::string_view open, std::string_view close) {
        return Quote{open, close, Escape::none, many_lines};
    };
    const auto interpolating = [](Quote quote) {
        quote.special = "$";
        return quote;
    };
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
    return {
        like_c(" js mjs cjs jsx ts tsx as hx html htm vue ",
               {text, single, {"`", "`", Escape::backslash, many_lines}}, false),
        without_octal(like_c(" json jsonc json5 ", {text, single}, false)),
        like_c(" c h cc cpp cxx hpp hh inl ino m mm d zig ", {raw("R\"(", ")\""), text, character},
               true),
        like_c(" java pde ", {triple, text, character}, false),
        like_c(" go odin ", {raw("`", "`"), text, character}, true),
        without_octal(like_c(
            " cs ",
            {raw(R"(""")", R"(""")"), {"@\"", "\"", Escape::doubled, many_lines}, text, character},
            false)),
        without_octal(like_c(" rs ",
                             {raw("r##\"", "\"##"),
                              raw("r#\"", "\"#"),
                              raw("r\"", "\""),
                              {"\"", "\"", Escape::backslash, many_lines},
                              character},
                             false)),
        without_octal(
            like_c(" kt scala ", {raw(R"(""")", R"(""")"), interpolating(text), character}, false)),
        without_octal(like_c(" swift gml nut wren ", {triple, text}, false)),
        without_octal(like_c(" dart groovy php ",
                             {triple, triple_single, interpolating(text), single}, false)),
        {.extensions = " py pyw gd rb nim jl coffee ",
         .line_comments = {"#"},
         .quotes = {raw(R"(r""")", R"(""")"),
                    raw("r'''", "'''"),
                    {"r\"", "\"", Escape::none},
                    {"r'", "'", Escape::none},
                    triple,
                    triple_single,
                    text,
                    single}},
        {.extensions = " lua p8 ",
         .line_comments = {"--"},
         .block_comments = {{"--[[", "]]"}, {"--[=[", "]=]"}, {"--[==[", "]==]"}},
         .quotes = {raw("[[", "]]"), raw("[=[", "]=]"), raw("[==[", "]==]"), text, single},
         .byte_strings = true},
        {.extensions = " pas pp dpr lpr ",
         .line_comments = {"//"},
         .block_comments = {{"{", "}"}, {"(*", "*)"}},
         .quotes = {{"'", "'", Escape::doubled}},
         .hex_prefixes = {"$"},
         .byte_strings = true},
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
    static const std::vector<Language> all = all_languages();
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
