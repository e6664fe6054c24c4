upsolve_add_layer(library HOT USES upsolve_builtin upsolve_render)
target_compile_definitions(upsolve_library PRIVATE UPSOLVE_VERSION="${PROJECT_VERSION}")
