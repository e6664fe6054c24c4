upsolve_add_layer(library
  SOURCES input.cpp names.cpp operations.cpp problem_info.cpp
  USES upsolve_problems)
target_compile_definitions(upsolve_library PRIVATE UPSOLVE_VERSION="${PROJECT_VERSION}")
