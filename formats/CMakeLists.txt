phasewright_library(formats_core core
  PUBLIC tl::expected
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(PHASEWRIGHT_TOOLS)
  phasewright_library(formats ${CMAKE_CURRENT_SOURCE_DIR} EXCLUDE "^core/"
    PUBLIC phasewright_formats_core fmt::fmt
    PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json pugixml::pugixml
            Iconv::Iconv ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb)
  target_include_directories(phasewright_formats SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
endif()
