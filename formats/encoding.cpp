#include "formats/encoding.h"

#include "formats/unicode.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fmt/core.h>
#include <iconv.h>

namespace phasewright::formats {
namespace {

struct Conversion {
    std::string output;
    /// How much of the input was converted before the first fault.
    std::size_t consumed = 0;
};

std::string iconv_name(std::string_view encoding) {
    const std::string name = lower_case(encoding);
    return name == "latin-1" ? "iso-8859-1" : name;
}

Result<Conversion> convert(std::string_view input, std::string_view from, std::string_view to) {
    iconv_t converter = iconv_open(iconv_name(to).c_str(), iconv_name(from).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return fail(fmt::format("\"{}\" is not a known encoding; give --encoding one of utf-8, "
                                "cp866, cp1251, cp437, latin-1 or utf-16",
                                from == "utf-8" ? to : from));
    }
    Conversion result;
    result.output.reserve(input.size());
    char* in = const_cast<char*>(input.data());
    std::size_t in_left = input.size();
    for (bool more = true; more;) {
        std::array<char, 1 << 14> buffer;
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        more = iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX && errno == E2BIG;
        result.output.append(buffer.data(), out);
    }
    iconv_close(converter);
    result.consumed = input.size() - in_left;
    return result;
}

Place place_after(std::string_view text) {
    const std::string_view last_line = text.substr(text.rfind('\n') + 1);
    return {.line = static_cast<int>(std::ranges::count(text, '\n')) + 1,
            .column = static_cast<int>(code_points(last_line).size()) + 1};
}

} // namespace

Status check_encoding(std::string_view encoding) {
    return convert(" ", encoding, "utf-8").map([](const Conversion&) {});
}

Result<std::string> decode(std::string_view bytes, std::string_view encoding) {
    auto converted = convert(bytes, encoding, "utf-8");
    if (!converted) {
        return fail(converted.error());
    }
    if (converted->consumed < bytes.size()) {
        return fail(place_after(converted->output),
                    fmt::format("the text is not valid {}; name its encoding with --encoding, "
                                "such as cp866, cp1251, cp437, latin-1 or utf-16",
                                encoding));
    }
    return std::move(converted->output);
}

Result<std::string> encode(std::string_view text, std::string_view encoding) {
    auto converted = convert(text, "utf-8", encoding);
    if (!converted) {
        return fail(converted.error());
    }
    if (converted->consumed < text.size()) {
        constexpr std::size_t longest_character = 4;
        const auto rest = characters(text.substr(converted->consumed, longest_character));
        return fail(place_after(text.substr(0, converted->consumed)),
                    fmt::format("{} has no \"{}\"; use another character or another encoding",
                                encoding, rest.front()));
    }
    return std::move(converted->output);
}

bool can_encode(std::string_view text, std::string_view encoding) {
    return encode(text, encoding).has_value();
}

} // namespace phasewright::formats
