# A game of your own needs no more than this: its sources, and Phasewright::runtime, or
# Phasewright::scripts if its tiles have scripts.
set(CURSES_NEED_WIDE TRUE)
find_package(Curses)
if(NOT CURSES_FOUND)
  message(STATUS "ncursesw was not found, so phasewright-terminal is left out")
  return()
endif()

add_executable(phasewright-terminal main.cpp screen.cpp)
phasewright_configure(phasewright-terminal)
target_include_directories(phasewright-terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(phasewright-terminal PRIVATE Phasewright::scripts ${CURSES_LIBRARIES})
