// Stands in for the user's game, on every system. It copies one file to another, or exits with 1.
#include <fstream>

int main(int argc, char** argv) {
    if (argc != 3) {
        return 1;
    }
    std::ofstream(argv[2], std::ios::binary) << std::ifstream(argv[1], std::ios::binary).rdbuf();
}
