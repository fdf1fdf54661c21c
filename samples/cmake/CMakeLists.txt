# A game built against an installed Phasewright:
#   cmake -S samples/cmake -B out -DLEVELS=path/to/project && cmake --build out
cmake_minimum_required(VERSION 3.25)
project(Autopilot LANGUAGES CXX)

find_package(Phasewright REQUIRED)

set(LEVELS ${PROJECT_SOURCE_DIR}/../maze CACHE PATH "A project, or a folder of level files")
add_executable(autopilot autopilot.cpp)
target_link_libraries(autopilot PRIVATE Phasewright::runtime)
phasewright_add_levels(autopilot SOURCE ${LEVELS} OUTPUT ${PROJECT_BINARY_DIR}/levels)
