upsolve_add_layer(catalogue NOT_IN_LIBRARY
  SOURCES catalogue.cpp checker.cpp data_file.cpp google.cpp groups_2025.cpp html.cpp
          kattis_2025.cpp legacy.cpp mend.cpp package.cpp plain.cpp referee.cpp settings.cpp
          spoil.cpp stated_limits.cpp statement.cpp task.cpp test_files.cpp checker_run.cpp tex.cpp
          tokens.cpp tool.cpp verify.cpp
  USES upsolve_judge upsolve_gumbo)
upsolve_embed(upsolve_catalogue cocolib/cocolib.hpp cocolib/Cocolib.java)
