phasewright_library(runtime ${CMAKE_CURRENT_SOURCE_DIR} EXCLUDE "^scripts/"
  PUBLIC phasewright_formats_core)
# Apart from the rest, so that a game that builds its own ExportedGame links no JSON reader.
set_source_files_properties(load_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(PHASEWRIGHT_SCRIPTS OR PHASEWRIGHT_TOOLS)
  phasewright_library(scripts scripts PUBLIC phasewright_runtime PRIVATE Phasewright::lua)
  embed_text(phasewright_scripts ${CMAKE_CURRENT_SOURCE_DIR}/scripts/library.lua)
endif()
