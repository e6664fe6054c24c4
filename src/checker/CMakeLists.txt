upsolve_add_layer(checker NOT_IN_LIBRARY HOT
  COLD checker_run.cpp guess.cpp mend.cpp program.cpp programs.cpp protocol.cpp
    results.cpp spoil.cpp token_rules.cpp tool.cpp
  USES upsolve_language upsolve_problem nlohmann_json::nlohmann_json)
upsolve_embed(upsolve_checker_cold cocolib/cocolib.hpp cocolib/Cocolib.java)
