# What find_package(Phasewright) reads. It gives Phasewright::runtime, Phasewright::phasec and
# phasewright_add_levels(), and Phasewright::scripts where Lua is installed.

include(CMakeFindDependencyMacro)
find_dependency(tl-expected)

include(${CMAKE_CURRENT_LIST_DIR}/PhasewrightTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AddLevels.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Lua.cmake)
if(TARGET Phasewright::lua)
  include(${CMAKE_CURRENT_LIST_DIR}/PhasewrightScripts.cmake)
endif()
