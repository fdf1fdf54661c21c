phasewright_library(formats_core core
  PUBLIC tl::expected
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# One object file each, so that a game links only the readers that it calls.
set_target_properties(phasewright_formats_core PROPERTIES UNITY_BUILD OFF)

if(PHASEWRIGHT_TOOLS)
  phasewright_library(formats ${CMAKE_CURRENT_SOURCE_DIR} EXCLUDE "^core/"
    PUBLIC phasewright_formats_core fmt::fmt
    PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json pugixml::pugixml
            Iconv::Iconv ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb PkgConfig::utf8proc)
  target_include_directories(phasewright_formats SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
  include(${PROJECT_SOURCE_DIR}/cmake/ColourNames.cmake)
  add_colour_names(phasewright_formats)
endif()
