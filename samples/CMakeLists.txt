# The sample programs.
add_subdirectory(terminal)
