# phasewright_add_levels(<target> SOURCE <path> [OUTPUT <folder>] [TARGETS <name>...]
#                        [CODE_PAGE <name>])
#
# Exports SOURCE before <target> is built, and puts OUTPUT on its include path. If there is no such
# target, it makes one that only exports. The export runs on every build and rewrites only the
# files that differ, so a changed level recompiles what includes it, and nothing else does.
function(phasewright_add_levels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE;OUTPUT;CODE_PAGE" "TARGETS")
  if(NOT arg_SOURCE OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: phasewright_add_levels(<target> SOURCE <path> [OUTPUT <folder>] "
                        "[TARGETS <name>...] [CODE_PAGE <name>])")
  endif()
  if(NOT arg_OUTPUT)
    set(arg_OUTPUT levels)
  endif()
  if(NOT arg_TARGETS)
    set(arg_TARGETS text)
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

  if(TARGET Phasewright::phasec)
    set(phasec Phasewright::phasec)
  else()
    find_program(PHASEWRIGHT_PHASEC phasec REQUIRED)
    set(phasec ${PHASEWRIGHT_PHASEC})
  endif()
  list(TRANSFORM arg_TARGETS PREPEND --target= OUTPUT_VARIABLE options)
  if(arg_CODE_PAGE)
    list(APPEND options --code-page=${arg_CODE_PAGE})
  endif()
  # Ninja must know where the header comes from to recompile its users within the same build.
  set(header "")
  if("c" IN_LIST arg_TARGETS)
    set(header ${arg_OUTPUT}/levels.h)
  endif()

  set(exporter ${target})
  if(TARGET ${target})
    set(exporter ${target}_levels)
    add_dependencies(${target} ${exporter})
    target_include_directories(${target} PRIVATE ${arg_OUTPUT})
  endif()
  add_custom_target(${exporter} ALL
    COMMAND ${phasec} export ${arg_SOURCE} -o ${arg_OUTPUT} ${options}
    BYPRODUCTS ${header}
    COMMENT "Exporting levels"
    VERBATIM)
endfunction()
