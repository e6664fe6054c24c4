upsolve_add_layer(validator NOT_IN_LIBRARY HOT
  COLD blind.cpp cases.cpp messages.cpp model.cpp service.cpp study.cpp
  USES upsolve_tree nlohmann_json::nlohmann_json)
upsolve_embed(upsolve_validator_cold stand_in/bridge.hpp stand_in/stand_in.hpp)
