#include "formats/core/file.h"
#include "tests/fuzz/harnesses.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace phasewright::testing {

TEST(Fuzzing, EveryKeptInputAndEachStartOfItIsReadOrRefused) {
    for (const auto& [name, harness] : harnesses()) {
        const auto folder = source_dir() / "tests/fuzz/inputs" / name;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const std::string bytes = formats::read_file(entry.path()).value();
            for (std::size_t size = 0; size <= bytes.size(); ++size) {
                ASSERT_NO_THROW(harness(bytes.substr(0, size))) << entry.path() << " to " << size;
            }
        }
    }
}

} // namespace phasewright::testing
