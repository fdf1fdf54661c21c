phasewright_library(runtime ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC phasewright_formats_core)
# Apart from the rest, so that a game that builds its own ExportedGame links no JSON reader.
set_source_files_properties(load_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
