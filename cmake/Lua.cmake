# Gives Phasewright::lua, if Lua 5.4 is found.
find_package(Lua 5.4 EXACT QUIET)
if(LUA_FOUND AND NOT TARGET Phasewright::lua)
  add_library(Phasewright::lua INTERFACE IMPORTED)
  target_include_directories(Phasewright::lua INTERFACE ${LUA_INCLUDE_DIR})
  target_link_libraries(Phasewright::lua INTERFACE ${LUA_LIBRARIES})
endif()
