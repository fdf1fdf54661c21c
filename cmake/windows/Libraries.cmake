# The same targets as ../Libraries.cmake, for the cross build. Those that are more than headers are
# compiled from Debian's source packages, which scripts/sources has put in PHASEWRIGHT_SOURCES.

find_package(Threads REQUIRED)

# /usr/include itself holds the headers of Linux, so the cross compiler gets links to parts of it.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(part tl nlohmann toml++ CLI utf8cpp stb)
  file(CREATE_LINK /usr/include/${part} ${headers}/${part} SYMBOLIC)
endforeach()
set(UTFCPP_INCLUDE_DIR ${headers}/utf8cpp)
foreach(name tl::expected nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus CLI11::CLI11
             Iconv::Iconv)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${headers})
endforeach()

# library_from_source(NAME ALIAS PACKAGE FILES pattern... HEADERS folder... [EXCLUDE regex])
function(library_from_source name alias package)
  cmake_parse_arguments(arg "" "EXCLUDE" "FILES;HEADERS" ${ARGN})
  list(TRANSFORM arg_FILES PREPEND ${PHASEWRIGHT_SOURCES}/${package}/)
  list(TRANSFORM arg_HEADERS PREPEND ${PHASEWRIGHT_SOURCES}/${package}/)
  file(GLOB sources ${arg_FILES})
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(${alias} ALIAS ${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${arg_HEADERS})
  target_compile_options(${name} PRIVATE -w)
endfunction()

library_from_source(fmt fmt::fmt fmtlib FILES src/format.cc HEADERS include)
library_from_source(pugixml pugixml::pugixml pugixml FILES src/pugixml.cpp HEADERS src)
library_from_source(zlib ZLIB::ZLIB zlib FILES *.c HEADERS . EXCLUDE "/gz[a-z]+\\.c$")

library_from_source(zstd PkgConfig::zstd libzstd HEADERS lib
  FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)

library_from_source(utf8proc PkgConfig::utf8proc utf8proc FILES utf8proc.c HEADERS .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

library_from_source(uv PkgConfig::uv libuv1 FILES src/*.c src/win/*.c HEADERS include)
target_include_directories(uv PRIVATE ${PHASEWRIGHT_SOURCES}/libuv1/src)
target_compile_definitions(uv PRIVATE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0602)
target_link_libraries(uv PUBLIC psapi iphlpapi userenv ws2_32)

library_from_source(lua Phasewright::lua lua5.4 FILES src/*.c HEADERS src EXCLUDE "/luac?\\.c$")
# Debian's patches ask for this header, which names folders of modules that no script can load.
file(CONFIGURE OUTPUT ${headers}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
target_include_directories(lua SYSTEM PUBLIC ${headers})

file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
")
add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb.c)
add_library(PkgConfig::stb ALIAS stb)
target_include_directories(stb SYSTEM PUBLIC ${headers}/stb)
target_compile_definitions(stb PRIVATE
  STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION STB_TRUETYPE_IMPLEMENTATION)

library_from_source(imgui imgui::imgui imgui HEADERS . backends misc/cpp
  FILES *.cpp backends/imgui_impl_opengl3.cpp misc/cpp/imgui_stdlib.cpp)
target_compile_definitions(imgui PRIVATE IMGUI_DISABLE_DEMO_WINDOWS)

library_from_source(glfw glfw::glfw glfw3 FILES src/*.c HEADERS include
  EXCLUDE "/(cocoa|glx|linux|null|posix|wl|x11|xkb)_[a-z]+\\.c$")
target_compile_definitions(glfw PRIVATE _GLFW_WIN32 UNICODE)

if(PHASEWRIGHT_TESTS)
  library_from_source(gtest GTest::gtest googletest
    FILES googletest/src/gtest-all.cc HEADERS googletest googletest/include)
  library_from_source(gmock GTest::gmock googletest
    FILES googlemock/src/gmock-all.cc HEADERS googlemock googlemock/include)
  library_from_source(gtest_main GTest::gtest_main googletest
    FILES googletest/src/gtest_main.cc HEADERS googletest/include)
  foreach(name gtest gmock gtest_main)
    target_compile_options(${name} PRIVATE -O0)
  endforeach()
  target_link_libraries(gmock PUBLIC gtest)
  target_link_libraries(gtest_main PUBLIC gtest)
endif()
