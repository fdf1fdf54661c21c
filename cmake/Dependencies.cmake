# Finds the system's libraries and fonts. scripts/packages lists their Debian names.

find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
if(PHASEWRIGHT_SCRIPTS OR PHASEWRIGHT_TOOLS)
  include(${CMAKE_CURRENT_LIST_DIR}/Lua.cmake)
  if(NOT TARGET Phasewright::lua)
    message(FATAL_ERROR "Lua 5.4 was not found; install it (Debian: liblua5.4-dev)")
  endif()
endif()
if(NOT PHASEWRIGHT_TOOLS)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(CLI11 REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

function(phasewright_find_font variable)
  find_file(${variable} NAMES ${ARGN} REQUIRED
            PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES opentype/inter truetype/inter truetype/dejavu truetype/fork-awesome TTF OTF)
endfunction()

phasewright_find_font(PHASEWRIGHT_MONO_FONT DejaVuSansMono.ttf)
if(NOT PHASEWRIGHT_WINDOW)
  return()
endif()

phasewright_find_font(PHASEWRIGHT_TEXT_FONT Inter-Regular.otf Inter-Regular.ttf)
phasewright_find_font(PHASEWRIGHT_BOLD_FONT Inter-SemiBold.otf Inter-SemiBold.ttf)
phasewright_find_font(PHASEWRIGHT_ICON_FONT forkawesome-webfont.ttf)
# A Dear ImGui from elsewhere may be linked to the GLFW that lies beside it.
find_package(glfw3 REQUIRED HINTS ${IMGUI_ROOT})
include(${CMAKE_CURRENT_LIST_DIR}/ImGui.cmake)

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
