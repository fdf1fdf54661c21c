phasewright_library(formats_core core
  PUBLIC tl::expected
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# One object file each, so that a game links only the readers that it calls.
set_target_properties(phasewright_formats_core PROPERTIES UNITY_BUILD OFF)

if(PHASEWRIGHT_TOOLS)
  phasewright_library(formats ${CMAKE_CURRENT_SOURCE_DIR} EXCLUDE "^core/"
    PUBLIC phasewright_formats_core fmt::fmt
    PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json pugixml::pugixml
            Iconv::Iconv GIF::GIF ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb PkgConfig::utf8proc)
  target_include_directories(phasewright_formats SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})

  file(STRINGS ${PHASEWRIGHT_COLOUR_NAMES} colours REGEX "^[ 0-9\t]+[A-Za-z][A-Za-z0-9]*$")
  list(TRANSFORM colours REPLACE "^ *([0-9]+)[ \t]+([0-9]+)[ \t]+([0-9]+)[ \t]+(.+)$"
       "{\"\\4\", {\\1, \\2, \\3}},")
  list(TRANSFORM colours TOLOWER)
  list(JOIN colours "\n" colours)
  file(CONFIGURE OUTPUT generated/colour_names.inc CONTENT "${colours}\n")
  target_include_directories(phasewright_formats SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endif()
