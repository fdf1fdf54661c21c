// Windows has no iconv. It converts its code pages to and from UTF-16.
#include "formats/convert/convert.h"

#include <charconv>
#include <cstring>
#include <map>
#include <windows.h>

namespace phasewright::formats {
namespace {

constexpr UINT utf16_little = 1200;
constexpr UINT utf16_big = 1201;
/// With a byte order mark, for which Windows has no number.
constexpr UINT utf16_marked = 1;
constexpr wchar_t order_mark = 0xFEFF;

bool is_utf16(UINT page) {
    return page == utf16_little || page == utf16_big || page == utf16_marked;
}

std::optional<UINT> code_page_of(std::string_view name) {
    static const std::map<std::string_view, UINT> named{{"utf-8", CP_UTF8},
                                                        {"utf8", CP_UTF8},
                                                        {"utf-16", utf16_marked},
                                                        {"utf-16le", utf16_little},
                                                        {"utf-16be", utf16_big},
                                                        {"ascii", 20127},
                                                        {"latin1", 28591},
                                                        {"koi8-r", 20866},
                                                        {"koi8-u", 21866},
                                                        {"shift_jis", 932},
                                                        {"gbk", 936}};
    if (const auto found = named.find(name); found != named.end()) {
        return found->second;
    }
    for (const auto& [prefix, first] : {std::pair<std::string_view, UINT>("cp", 0),
                                        {"ibm", 0},
                                        {"windows-", 0},
                                        {"iso-8859-", 28590}}) {
        UINT number = 0;
        if (name.starts_with(prefix) &&
            std::from_chars(name.begin() + prefix.size(), name.end(), number).ptr == name.end() &&
            IsValidCodePage(first + number) != 0) {
            return first + number;
        }
    }
    return std::nullopt;
}

std::wstring with_bytes_swapped(std::wstring text) {
    for (wchar_t& unit : text) {
        unit = _byteswap_ushort(unit);
    }
    return text;
}

std::optional<std::wstring> to_wide(std::string_view bytes, UINT page) {
    std::wstring text(bytes.size(), 0);
    if (!is_utf16(page)) {
        const int size = static_cast<int>(bytes.size());
        text.resize(
            MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, text.data(), size));
        return text.empty() == bytes.empty() ? std::optional(text) : std::nullopt;
    }
    std::memcpy(text.data(), bytes.data(), bytes.size());
    text.resize(bytes.size() / 2);
    if (page == utf16_big || (page == utf16_marked && bytes.starts_with("\xFE\xFF"))) {
        text = with_bytes_swapped(text);
    }
    text.erase(0, page == utf16_marked && text.starts_with(order_mark) ? 1 : 0);
    return bytes.size() % 2 == 0 ? std::optional(text) : std::nullopt;
}

std::optional<std::string> from_wide(std::wstring text, UINT page) {
    if (is_utf16(page)) {
        text.insert(0, page == utf16_marked && !text.empty() ? 1 : 0, order_mark);
        text = page == utf16_big ? with_bytes_swapped(text) : text;
        return std::string(reinterpret_cast<const char*>(text.data()), text.size() * 2);
    }
    BOOL replaced = FALSE;
    const auto write = [&](char* room, std::size_t size) {
        return WideCharToMultiByte(
            page, page == CP_UTF8 ? WC_ERR_INVALID_CHARS : WC_NO_BEST_FIT_CHARS, text.data(),
            static_cast<int>(text.size()), room, static_cast<int>(size), nullptr,
            page == CP_UTF8 ? nullptr : &replaced);
    };
    std::string bytes(write(nullptr, 0), 0);
    write(bytes.data(), bytes.size());
    return replaced == FALSE && bytes.empty() == text.empty() ? std::optional(bytes) : std::nullopt;
}

} // namespace

std::optional<Conversion> convert(std::string_view input, const std::string& from,
                                  const std::string& to) {
    const std::optional<UINT> source = code_page_of(from);
    const std::optional<UINT> target = code_page_of(to);
    if (!source || !target) {
        return std::nullopt;
    }
    // Up to a length, or up to three bytes less, so as not to end inside a character.
    const auto convert_start = [&](std::size_t length) -> std::optional<Conversion> {
        for (std::size_t less = 0; less <= std::min<std::size_t>(3, length); ++less) {
            const std::optional<std::wstring> wide =
                to_wide(input.substr(0, length - less), *source);
            if (auto output = wide ? from_wide(*wide, *target) : std::nullopt) {
                return Conversion{std::move(*output), length - less};
            }
        }
        return std::nullopt;
    };
    // Windows does not say where a fault is, so the longest start that has none is searched for.
    std::optional<Conversion> longest = convert_start(input.size());
    for (std::size_t good = 0, bad = longest ? 0 : input.size(); good + 1 < bad;) {
        const std::size_t middle = (good + bad) / 2;
        std::optional<Conversion> start = convert_start(middle);
        (start ? good : bad) = middle;
        longest = start ? std::move(start) : std::move(longest);
    }
    return longest;
}

} // namespace phasewright::formats
