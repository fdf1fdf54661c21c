# Defines the target `imgui`: the system's Dear ImGui, or the one under -DIMGUI_ROOT=PREFIX.

find_path(IMGUI_INCLUDE_DIR imgui.h HINTS ${IMGUI_ROOT}/include PATH_SUFFIXES imgui REQUIRED)
find_library(IMGUI_LIBRARY imgui HINTS ${IMGUI_ROOT}/lib REQUIRED)
add_library(imgui INTERFACE)
target_include_directories(imgui SYSTEM INTERFACE ${IMGUI_INCLUDE_DIR} ${IMGUI_INCLUDE_DIR}/backends)
target_link_libraries(imgui INTERFACE ${IMGUI_LIBRARY} PkgConfig::stb ${CMAKE_DL_LIBS})
