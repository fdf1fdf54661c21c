#include "formats/literals/copy_level.h"

#include "formats/literals/forms.h"
#include "formats/literals/spelling.h"

#include <algorithm>

namespace phasewright::formats {
namespace {

std::string_view variable_of(const Literal& literal) {
    return std::string_view(literal.name).substr(0, literal.name.find('-'));
}

TextFile with_plain_copy(const TextFile& file, const Literal& last, const Literal& model) {
    const auto end_of = [&](const Literal& one) { return file.line_at(one.range().end - 1) + 1; };
    std::string copy(file.end_of_line(end_of(last) - 1).empty() ? file.usual_line_end() : "");
    copy.append(file.usual_line_end())
        .append(file.lines(file.line_at(model.range().begin), end_of(model)));
    if (!copy.ends_with(file.usual_line_end())) {
        copy += file.usual_line_end();
    }
    return file.with_text(std::string(file.text()).insert(file.start_of(end_of(last)), copy));
}

bool holds_offset(const Tokens& tokens, TokenSpan span, std::uint32_t offset) {
    return span.size() > 0 && tokens.range_of(span).begin <= offset &&
           offset < tokens.range_of(span).end;
}

/// An item with a key or an index of its own cannot be there twice.
bool is_bare_item(const Tokens& tokens, TokenSpan item) {
    for (int at = item.first; at < item.end; ++at) {
        if (is_listed(tokens.text(at), " = ; : ") && tokens.text(at + 1) != ":" &&
            tokens.text(at - 1) != ":") {
            return false;
        }
        at = tokens.is(at, Token::Kind::open) ? tokens[at].partner : at;
    }
    return true;
}

/// Raises the number in the declaration that counts the items of the list.
void count_one_more(const Tokens& tokens, int open, const Literal& model, std::string& text) {
    std::vector<StatedNumber> dimensions = Declarations(tokens).sizes_of(open).dimensions;
    std::ranges::reverse(dimensions);
    for (const StatedNumber& count : dimensions) {
        const TextRange number = tokens[count.token].range;
        if (count.size == std::ssize(tokens.items_in(open)) &&
            std::ranges::count(model.sizes, number, &DeclaredSize::number) == 0 &&
            number.end <= tokens[open].range.begin) {
            text.replace(number.begin, number.end - number.begin,
                         spell_number(tokens.value(count.token).value_or(0) + 1,
                                      tokens.text(count.token), &tokens.language(), true));
            return;
        }
    }
}

} // namespace

std::optional<TextFile> with_copy_of_level(const TextFile& file, const Literals& all,
                                           const Literal& model) {
    if (model.language == nullptr) {
        return with_plain_copy(file, *all.back(), model);
    }
    const Tokens tokens(file, *model.language);
    const auto levels_in = [&](TokenSpan span) {
        return std::ranges::count_if(all, [&](const auto& one) {
            return variable_of(*one) == variable_of(model) &&
                   holds_offset(tokens, span, one->range().begin);
        });
    };
    int open = tokens[token_at(tokens, model.range().begin + 1) - 1].parent;
    while (open >= 0 && levels_in({open, tokens[open].partner}) < 2) {
        open = tokens[open].parent;
    }
    const std::vector<TokenSpan> items =
        open < 0 ? std::vector<TokenSpan>() : tokens.items_in(open);
    const auto own = std::ranges::find_if(items, [&](TokenSpan item) {
        return holds_offset(tokens, item, model.range().begin) &&
               holds_offset(tokens, item, model.range().end - 1);
    });
    if (own == items.end() || levels_in(*own) != 1 || levels_in(items.back()) != 1 ||
        !is_bare_item(tokens, *own)) {
        return std::nullopt;
    }
    std::string text = file.text();
    text.insert(tokens.range_of(items.back()).end,
                "," + blanks_before(tokens, items.back().first) +
                    std::string(tokens.range_of(*own).in(file.text())));
    count_one_more(tokens, open, model, text);
    return file.with_text(std::move(text));
}

} // namespace phasewright::formats
