upsolve_add_layer(catalogue NOT_IN_LIBRARY
  SOURCES ../catalogue/search.cpp ../checker/program.cpp data_file.cpp google.cpp groups_2025.cpp html.cpp
          kattis_2025.cpp legacy.cpp ../checker/mend.cpp package.cpp plain.cpp ../checker/programs.cpp settings.cpp
          ../checker/spoil.cpp stated_limits.cpp statement.cpp ../catalogue/problem_of.cpp test_files.cpp ../checker/checker_run.cpp tex.cpp
          ../checker/tokens.cpp ../checker/tool.cpp ../judge/verify.cpp
  USES upsolve_judge upsolve_gumbo)
upsolve_embed(upsolve_catalogue ../checker/cocolib/cocolib.hpp ../checker/cocolib/Cocolib.java)
