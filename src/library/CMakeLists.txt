upsolve_add_layer(library
  SOURCES explanation.cpp input.cpp names.cpp operations.cpp problem_info.cpp witness.cpp
  USES upsolve_builtin upsolve_render)
target_compile_definitions(upsolve_library PRIVATE UPSOLVE_VERSION="${PROJECT_VERSION}")
