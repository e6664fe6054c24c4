upsolve_add_layer(stress NOT_IN_LIBRARY
  SOURCES ../diagnose/blame.cpp ../judge/reference.cpp ../judge/helper.cpp ../diagnose/inputs.cpp ../diagnose/schedule.cpp ../diagnose/search.cpp
  USES upsolve_diagnose upsolve_catalogue)
