#include "editor/storage/guess/conditions.h"

#include "editor/model/edits/glyphs.h"
#include "formats/unicode.h"

namespace phasewright::storage {
namespace {

bool is_keyword(const CodeToken& token) {
    return token.is_any_of({"if", "elif", "elseif", "while", "and", "or", "not", "return", "IF",
                            "If", "AND", "OR", "case", "switch", "match"});
}

/// The operand that ends just before `end`.
CodeTokens operand_before(CodeTokens line, std::size_t end) {
    std::size_t first = end;
    for (int depth = 0; first > 0; --first) {
        const CodeToken& token = line[first - 1];
        const bool continues = token.kind == CodeToken::Kind::sign
                                   ? token.nesting() < 0 || token.is_any_of({".", "->"})
                                   : !is_keyword(token);
        if (depth == 0 && !continues) {
            break;
        }
        depth -= token.nesting();
    }
    return line.subspan(first, end - first);
}

class ConditionFinder {
public:
    explicit ConditionFinder(const ClueNotes& notes) : notes_(notes) {}

    void read_line(CodeTokens line, std::size_t number) {
        line_ = line;
        number_ = number;
        lowest_.reset();
        highest_.reset();
        const bool tests_with_one_sign = has_any_of(line, {"then", "Then", "THEN"});
        for (std::size_t at = 0; at < line.size(); ++at) {
            const CodeToken& token = line[at];
            if (token.is_any_of({"switch", "match", "when"}) ||
                (token.is_any_of({"case", "CASE"}) && has_any_of(line, {"of", "SELECT"}))) {
                switched_ = line.subspan(at + 1);
                switched_ = switched_.subspan(token_at(switched_, 0).is("(") ? 1 : 0);
            } else if (token.is_any_of({"case", "CASE"})) {
                read_values(switched_, at + 1, false);
            } else if (token.is_any_of({"==", "===", "!=", "!==", "<>", "~="}) ||
                       (token.is("=") && tests_with_one_sign)) {
                read_value(operand_before(line, at), at + 1, token.text[0] != '=');
            } else if (token.is_any_of({"equals", "Equals", "startsWith"}) && at > 1) {
                read_value(operand_before(line, at - 1), at + 2, has_any_of(line, {"!"}));
            } else if (token.is("in") && !has_any_of(line, {"for", "foreach"})) {
                const bool is_negated = token_at(line, at - 1).is("not");
                read_members(operand_before(line, at - (is_negated ? 1 : 0)), at + 1, is_negated);
            } else if (token.is_any_of({"<", "<=", ">", ">="}) && !has_any_of(line, {"for"})) {
                read_bound(at);
            } else if (token.is("isdigit") && token_at(line, at - 1).is(".")) {
                add_range(operand_before(line, at - 1), 0, 9, at + 3);
            } else if (at == 0 && has_any_of(line, {"=>"}) && !switched_.empty()) {
                read_values(switched_, 0, false);
            }
        }
    }

    std::vector<Condition> take() { return std::move(found_); }

private:
    Condition& condition_on(CodeTokens subject, bool is_negated, std::size_t end) {
        const bool is_same = !found_.empty() && found_.back().line == number_ &&
                             found_.back().is_negated == is_negated &&
                             name_of_subject(found_.back().subject) == name_of_subject(subject);
        if (!is_same) {
            found_.push_back({.line = number_, .subject = subject, .is_negated = is_negated});
        }
        found_.back().end = std::min(end, line_.size());
        return found_.back();
    }

    /// `'#'`, `1`, `WALL` or `Tile.WALL`. Returns where it ends.
    std::size_t read_value(CodeTokens subject, std::size_t at, bool is_negated) {
        while (token_at(line_, at + 1).is(".") ||
               (token_at(line_, at + 1).is(":") && token_at(line_, at + 2).is(":"))) {
            at += token_at(line_, at + 1).is(".") ? 2 : 3;
        }
        const CodeToken value = token_at(line_, at);
        const bool is_quoted = value.kind == CodeToken::Kind::quoted;
        if (const auto tile = notes_.tile_of(value)) {
            Condition& condition = condition_on(subject, is_negated, at + 1);
            condition.tiles.insert(*tile);
            condition.has_quotes |= value.kind != CodeToken::Kind::number;
        } else if (is_quoted ? !value.text.starts_with('\\')
                             : value.kind == CodeToken::Kind::number) {
            ++condition_on(subject, is_negated, at + 1).other_values;
        }
        return at + 1;
    }

    void read_values(CodeTokens subject, std::size_t at, bool is_negated) {
        do {
            at = read_value(subject, at, is_negated) + 1;
        } while (token_at(line_, at - 1).is_any_of({",", "|"}));
    }

    /// `in ('a', 'b')`, `in 'ab'` or `in range(1, 5)`.
    void read_members(CodeTokens subject, std::size_t at, bool is_negated) {
        const CodeToken first = token_at(line_, at);
        const auto from = model::glyph_number(token_at(line_, at + 2).text);
        const auto to = model::glyph_number(token_at(line_, at + 4).text);
        if (first.nesting() > 0) {
            read_values(subject, at + 1, is_negated);
        } else if (first.is("range") && from && to && !is_negated) {
            add_range(subject, *from, *to - 1, at + 6);
        } else if (first.kind == CodeToken::Kind::quoted) {
            for (const std::string& glyph : formats::characters(first.text)) {
                Condition& condition = condition_on(subject, is_negated, at + 1);
                condition.has_quotes = true;
                if (const auto tile = notes_.tile_of(glyph)) {
                    condition.tiles.insert(*tile);
                }
            }
        }
    }

    /// One end of `tile >= 1 && tile <= 8` or of `1 <= tile <= 8`.
    void read_bound(std::size_t at) {
        const std::string_view sign = line_[at].text;
        const auto right = model::glyph_number(token_at(line_, at + 1).text);
        const auto left = model::glyph_number(token_at(line_, at - 1).text);
        const int strict = sign.size() == 1 ? 1 : 0;
        if (right && sign[0] == '<') {
            highest_ = *right - strict;
        } else if (right || (left && sign[0] == '<')) {
            lowest_ = (right ? *right : *left) + strict;
        }
        if (right && lowest_ && highest_) {
            add_range(operand_before(line_, at), *lowest_, *highest_, at + 2);
            lowest_.reset();
            highest_.reset();
        }
    }

    void add_range(CodeTokens subject, std::int64_t lowest, std::int64_t highest, std::size_t end) {
        const auto& numbered = notes_.numbered();
        for (auto each = numbered.lower_bound(lowest);
             each != numbered.end() && each->first <= highest; ++each) {
            condition_on(subject, false, end).tiles.insert(each->second);
        }
    }

    const ClueNotes& notes_;
    std::vector<Condition> found_;
    CodeTokens line_;
    std::size_t number_ = 0;
    CodeTokens switched_;
    std::optional<std::int64_t> lowest_;
    std::optional<std::int64_t> highest_;
};

} // namespace

std::vector<Condition> find_conditions(const CodeFile& file, const ClueNotes& notes) {
    ConditionFinder finder(notes);
    for (std::size_t number = 0; number < file.lines.size(); ++number) {
        finder.read_line(code_of(file.lines[number]), number);
    }
    return finder.take();
}

std::string_view name_of_subject(CodeTokens subject) {
    std::string_view name;
    int depth = 0;
    for (const CodeToken& token : subject) {
        depth += token.nesting();
        if (depth < 0) {
            break;
        }
        if (depth == 0 && token.kind == CodeToken::Kind::name && !token.is("of")) {
            name = token.text;
        }
    }
    return name;
}

} // namespace phasewright::storage
