upsolve_add_layer(sandbox NOT_IN_LIBRARY
  SOURCES bubblewrap.cpp channel.cpp dialogue.cpp files.cpp filter.cpp interrupt.cpp
          memory_file.cpp process.cpp process_tree.cpp ../sandbox/supervised.cpp supervisor.cpp system.cpp
          watcher.cpp
  USES upsolve_text upsolve_seccomp)
