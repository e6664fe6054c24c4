upsolve_add_layer(algo
  SOURCES edit_distance.cpp run_lengths.cpp
  USES upsolve_machine)
