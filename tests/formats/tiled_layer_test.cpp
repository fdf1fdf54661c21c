#include "formats/tiled/layer_data.h"

#include <gtest/gtest.h>
#include <random>

namespace phasewright::formats::tiled {

TEST(LayerCsv, NumbersOfEveryLengthAreReadAndWrittenAsTheStandardLibrarySpellsThem) {
    std::mt19937 random(1);
    std::vector<Gid> gids(5000);
    std::string plain = "\n";
    std::string spaced;
    for (Gid& gid : gids) {
        gid =
            static_cast<Gid>(random()) >> (random() % 2 == 0 ? random() % 32 : 22 + random() % 10);
        plain += std::to_string(gid) + ",";
        spaced += std::to_string(gid) + std::array{",", ",", " ,", ", ", ",\r\n"}[random() % 5];
    }
    plain.back() = '\n';

    std::string written;
    append_layer_csv(written, {5000, 1},
                     [&](int, std::span<Gid> row) { std::ranges::copy(gids, row.begin()); });

    EXPECT_EQ(written, plain);
    EXPECT_EQ(decode_layer_data(plain, Packing::csv, gids.size()), gids);
    EXPECT_EQ(decode_layer_data(spaced, Packing::csv, gids.size()), gids);
}

TEST(LayerCsv, AnyOtherByteInANumberIsRefused) {
    for (int byte = 0; byte < 256; ++byte) {
        const std::string number = "1" + std::string(1, static_cast<char>(byte)) + "9";
        for (const std::string& text :
             {number + ",3,4,5", "3," + number + ",4,5", "3,4,5," + number}) {
            EXPECT_EQ(decode_layer_data(text, Packing::csv, 4).has_value(),
                      byte >= '0' && byte <= '9');
        }
    }
}

} // namespace phasewright::formats::tiled
