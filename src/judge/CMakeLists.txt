upsolve_add_layer(judge NOT_IN_LIBRARY
  SOURCES crash.cpp doctor.cpp examiner.cpp explanation.cpp grading.cpp interaction.cpp
          judge.cpp stray_lines.cpp suite.cpp verdict.cpp
  USES upsolve_compile upsolve_problem)
