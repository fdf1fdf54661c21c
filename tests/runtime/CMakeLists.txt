if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  phasewright_keep_for_system(sources)
  add_executable(runtime_tests ${sources})
  phasewright_configure(runtime_tests)
  target_compile_options(runtime_tests PRIVATE -O0)
  target_link_libraries(runtime_tests PRIVATE phasewright_scripts GTest::gtest_main)
  register_tests(runtime_tests)
  return()
endif()

# The runtime's tests hold a copy of it, and of the readers under it, built with the address and
# undefined-behaviour sanitizers. The libraries that programs link stay without them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     *.cpp ${PROJECT_SOURCE_DIR}/formats/core/*.cpp ${PROJECT_SOURCE_DIR}/runtime/*.cpp)
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)

add_executable(runtime_tests ${sources})
phasewright_configure(runtime_tests)
target_compile_options(runtime_tests PRIVATE -O0 -g1 ${sanitizers})
target_compile_definitions(runtime_tests PRIVATE _GLIBCXX_ASSERTIONS)
# At a random address, GCC 12's sanitizer fails now and then on recent kernels.
target_link_options(runtime_tests PRIVATE ${sanitizers} -no-pie)
target_link_libraries(runtime_tests PRIVATE tl::expected nlohmann_json::nlohmann_json
                      Phasewright::lua GTest::gtest_main)
embed_text(runtime_tests ${PROJECT_SOURCE_DIR}/runtime/scripts/library.lua)
register_tests(runtime_tests)
