phasewright_library(model model PUBLIC phasewright_formats)
phasewright_library(compile compile PUBLIC phasewright_model phasewright_runtime)
phasewright_library(analysis analysis PUBLIC phasewright_compile phasewright_runtime)
phasewright_library(storage storage PUBLIC phasewright_model Threads::Threads)
phasewright_library(pipeline pipeline
  PUBLIC phasewright_analysis phasewright_storage
  PRIVATE PkgConfig::stb)
phasewright_library(session session PUBLIC phasewright_pipeline)

target_compile_definitions(phasewright_storage PRIVATE
  PHASEWRIGHT_SAMPLES_DIR="${PROJECT_SOURCE_DIR}/samples")
target_compile_definitions(phasewright_pipeline PRIVATE
  PHASEWRIGHT_MONO_FONT="${PHASEWRIGHT_MONO_FONT}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(phasec ${cli_sources})
phasewright_configure(phasec)
target_link_libraries(phasec PRIVATE phasewright_pipeline CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(phasec PRIVATE PHASEWRIGHT_VERSION="${PROJECT_VERSION}")
