// Spells a glyph as a cell of one literal, in the manner of the cells that it has.
#pragma once

#include "formats/literals/languages.h"
#include "formats/literals/literal.h"

#include <map>

namespace phasewright::formats {

class CellSpeller {
public:
    /// Both must outlive this.
    CellSpeller(const TextFile& file, const Literal& literal);

    /// For the place of `old`, or for a new cell if that is null. The error says why the literal
    /// cannot hold the glyph.
    Result<std::string> spell(const std::string& glyph, const LiteralRow& row,
                              const LiteralCell* old) const;

private:
    Result<std::string> spell_in_string(const std::string& glyph, const Quote& quote) const;
    Result<std::string> spell_in_quotes(const std::string& glyph, std::string_view like) const;
    Result<std::string> spell_token(const std::string& glyph, const LiteralRow& row,
                                    std::string_view old) const;
    const Language* language_of_numbers(const LiteralRow& row) const;

    const TextFile& file_;
    const Literal& literal_;
    /// The first spelling of each glyph.
    std::map<std::string, std::string_view> known_;
    std::string_view a_number_;
    std::string_view a_quoted_cell_;
    bool has_bare_words_ = false;
    bool has_wide_characters_ = false;
    bool upper_case_ = false;
};

} // namespace phasewright::formats
