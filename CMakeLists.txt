cmake_minimum_required(VERSION 3.25)
project(Phasewright VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A level editor and asset pipeline for games whose levels are text")

# A game that takes this project by FetchContent gets the runtime alone.
option(PHASEWRIGHT_TOOLS "Build phasec and the libraries under the editor" ${PROJECT_IS_TOP_LEVEL})
option(PHASEWRIGHT_WINDOW "Build the editor's window" ${PHASEWRIGHT_TOOLS})
option(PHASEWRIGHT_TESTS "Build the tests" OFF)
option(PHASEWRIGHT_BENCHMARKS "Build the benchmarks" OFF)
option(PHASEWRIGHT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)
include(cmake/AddLevels.cmake)

add_subdirectory(formats)
add_subdirectory(runtime)
if(PHASEWRIGHT_TOOLS)
  add_subdirectory(editor)
  add_subdirectory(samples)
  include(cmake/Install.cmake)
endif()
if(PHASEWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
