upsolve_add_layer(app NOT_IN_LIBRARY
  SUBFOLDERS views
  USES upsolve_catalogue upsolve_why upsolve_history upsolve_inference nlohmann_json::nlohmann_json)
