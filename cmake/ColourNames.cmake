# Gives a target <colour_names.inc>: X11's names of colours, which XPM pictures use.
function(add_colour_names target)
  find_file(PHASEWRIGHT_COLOUR_NAMES rgb.txt PATHS /usr/share/X11 /etc/X11 /opt/X11/share/X11
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(STRINGS ${PHASEWRIGHT_COLOUR_NAMES} colours REGEX "^[ 0-9\t]+[A-Za-z][A-Za-z0-9]*$")
  list(TRANSFORM colours REPLACE "^ *([0-9]+)[ \t]+([0-9]+)[ \t]+([0-9]+)[ \t]+(.+)$"
       "{\"\\4\", {\\1, \\2, \\3}},")
  list(TRANSFORM colours TOLOWER)
  list(JOIN colours "\n" colours)
  file(CONFIGURE OUTPUT generated/colour_names.inc CONTENT "${colours}\n")
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()
