# The sample programs.
