upsolve_add_layer(catalogue NOT_IN_LIBRARY
  SUBFOLDERS collections files imports layouts statements
  USES upsolve_checker upsolve_arguments upsolve_library upsolve_model upsolve_gumbo upsolve_md4c
    upsolve_minizip upsolve_toml nlohmann_json::nlohmann_json)
