# The libraries, the fonts and the OpenGL loader.

if(PHASEWRIGHT_SOURCES)
  include(${CMAKE_CURRENT_LIST_DIR}/windows/Libraries.cmake)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
endif()
if(NOT PHASEWRIGHT_TOOLS)
  return()
endif()

function(phasewright_find_font variable)
  find_file(${variable} NAMES ${ARGN} REQUIRED NO_CMAKE_FIND_ROOT_PATH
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

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
