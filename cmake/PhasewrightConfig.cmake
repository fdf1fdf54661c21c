# What find_package(Phasewright) reads. It gives Phasewright::runtime, Phasewright::phasec and
# phasewright_add_levels().

include(CMakeFindDependencyMacro)
find_dependency(tl-expected)

include(${CMAKE_CURRENT_LIST_DIR}/PhasewrightTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AddLevels.cmake)
