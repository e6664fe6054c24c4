upsolve_add_layer(stress NOT_IN_LIBRARY
  SOURCES blame.cpp comparer.cpp helper.cpp inputs.cpp schedule.cpp stress.cpp
  USES upsolve_diagnose upsolve_catalogue)
