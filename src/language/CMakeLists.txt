upsolve_add_layer(language NOT_IN_LIBRARY
  SOURCES builder.cpp cache.cpp file_names.cpp java.cpp languages.cpp program.cpp source_file.cpp
          crash.cpp doctor.cpp stacks.cpp syntax.cpp toolchain.cpp
  USES upsolve_algo upsolve_sandbox upsolve_yaml)
upsolve_embed(upsolve_language languages.yaml)
