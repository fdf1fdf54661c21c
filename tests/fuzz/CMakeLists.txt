# scripts/fuzz builds this folder as a project of its own, with clang, so that only the parsers are
# compiled with sanitizers. The ordinary build takes the harnesses and the kept inputs as fuzz_tests.
cmake_minimum_required(VERSION 3.25)
project(PhasewrightFuzzer LANGUAGES CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET fmt pugixml zlib libzstd libutf8proc stb)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${root}/formats/*.cpp)
list(FILTER parsers EXCLUDE REGEX "/(toml|game_json|export|windows)[a-z_]*\\.cpp$")

add_executable(fuzzer libfuzzer_entry.cpp harnesses.cpp ../support/files.cpp ${parsers})
set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_compile_features(fuzzer PRIVATE cxx_std_20)
target_include_directories(fuzzer PRIVATE ${root} ${UTFCPP_INCLUDE_DIR})
target_compile_definitions(fuzzer PRIVATE _GLIBCXX_ASSERTIONS
  PHASEWRIGHT_SOURCE_DIR="${root}" PHASEWRIGHT_BIN_DIR="${PROJECT_BINARY_DIR}")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzzer PRIVATE -O1 -gline-tables-only ${sanitizers})
target_link_options(fuzzer PRIVATE ${sanitizers})
target_link_libraries(fuzzer PRIVATE PkgConfig::libraries)
include(${root}/cmake/ColourNames.cmake)
add_colour_names(fuzzer)
