// Hands libFuzzer's inputs to the harness that PHASEWRIGHT_HARNESS names.
#include "tests/fuzz/harnesses.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const name = std::getenv("PHASEWRIGHT_HARNESS");
    phasewright::testing::harnesses().at(name != nullptr ? name : "grid")({data, size});
    return 0;
}
