upsolve_add_layer(judge NOT_IN_LIBRARY
  SOURCES examiner.cpp explanation.cpp grading.cpp interaction.cpp
          judge.cpp stray_lines.cpp verdict.cpp
  USES upsolve_language upsolve_problem)
