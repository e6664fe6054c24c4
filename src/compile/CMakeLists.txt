upsolve_add_layer(compile NOT_IN_LIBRARY
  SOURCES builder.cpp cache.cpp file_names.cpp java.cpp languages.cpp program.cpp source_file.cpp
          syntax.cpp toolchain.cpp
  USES upsolve_algo upsolve_run upsolve_yaml)
upsolve_embed(upsolve_compile languages.yaml)
