#include "formats/toml/toml_match.h"

#include "formats/toml/toml_text.h"

#include <array>
#include <map>

namespace phasewright::formats {
namespace {

/// The keys that say which item a table is, the surest first.
constexpr std::array identity_keys{"id", "file", "name", "at", "glyph"};

class ItemMatcher {
public:
    ItemMatcher(const TomlValue& before, const TomlValue& after)
        : before_(before), after_(after), matches_(after.items.size()),
          taken_(before.items.size()) {}

    /// Pairs, in order, the free items whose signatures are equal and not empty.
    template <class Signature>
    void match_by(Signature signature) {
        std::multimap<std::string, std::size_t> free;
        for (std::size_t old = 0; old < taken_.size(); ++old) {
            if (!taken_[old]) {
                free.emplace(signature(before_.items[old]), old);
            }
        }
        free.erase("");
        for (std::size_t index = 0; index < matches_.size() && !free.empty(); ++index) {
            const std::string wanted = matches_[index] ? "" : signature(after_.items[index]);
            const auto found = free.lower_bound(wanted);
            if (found != free.end() && found->first == wanted) {
                pair(index, found->second);
                free.erase(found);
            }
        }
    }

    /// An item that stands where a vanished one stood is that one, edited.
    void match_by_place() {
        std::size_t old = 0;
        for (std::size_t index = 0; index < matches_.size(); ++index) {
            if (!matches_[index] && old < taken_.size() && !taken_[old]) {
                pair(index, old);
            }
            old = matches_[index] ? matches_[index].value_or(0) + 1 : old;
        }
    }

    const std::vector<std::optional<std::size_t>>& matches() const { return matches_; }

private:
    void pair(std::size_t index, std::size_t old) {
        matches_[index] = old;
        taken_[old] = true;
    }

    const TomlValue& before_;
    const TomlValue& after_;
    std::vector<std::optional<std::size_t>> matches_;
    std::vector<bool> taken_;
};

} // namespace

std::vector<std::optional<std::size_t>> match_items(const TomlValue& before,
                                                    const TomlValue& after) {
    ItemMatcher matcher(before, after);
    matcher.match_by(inline_toml);
    for (const char* key : identity_keys) {
        matcher.match_by([&](const TomlValue& item) {
            const TomlValue* identity = item.find(key);
            return identity != nullptr && is_written(*identity) ? inline_toml(*identity) : "";
        });
    }
    matcher.match_by_place();
    return matcher.matches();
}

} // namespace phasewright::formats
