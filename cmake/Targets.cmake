# The settings that all of our targets share, and the function that declares a library.

function(phasewright_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Without fused multiply-add, a route compiles to the same table on every processor.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic
                           -Wno-missing-field-initializers $<$<BOOL:${PHASEWRIGHT_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these inside std::string, std::vector and std::optional on correct code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized
                           -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds)
  endif()
endfunction()

# Keeps those of a list of sources that are for this system. The others end in posix.cpp or windows.cpp.
function(phasewright_keep_for_system list)
  if(WIN32)
    list(FILTER ${list} EXCLUDE REGEX "posix\\.cpp$")
  else()
    list(FILTER ${list} EXCLUDE REGEX "windows\\.cpp$")
  endif()
  # The macros of windows.h would reach the other sources of a batch.
  foreach(source IN LISTS ${list})
    if(source MATCHES "windows\\.cpp$")
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# phasewright_library(NAME DIR [EXCLUDE regex] [PUBLIC lib...] [PRIVATE lib...])
# Makes the static library phasewright_NAME from every source under DIR.
function(phasewright_library name dir)
  cmake_parse_arguments(arg "" "EXCLUDE" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
       ${dir}/*.cpp ${dir}/*.h)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  phasewright_keep_for_system(sources)
  add_library(phasewright_${name} STATIC ${sources})
  add_library(Phasewright::${name} ALIAS phasewright_${name})
  set_target_properties(phasewright_${name} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
  phasewright_configure(phasewright_${name})
  target_link_libraries(phasewright_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
