upsolve_add_layer(kit
  SOURCES case_feed.cpp cases.cpp check.cpp explain.cpp explainer.cpp generate.cpp grid_text.cpp
          smaller_grids.cpp solve.cpp submission.cpp validate.cpp
  USES upsolve_algo upsolve_doc upsolve_text)
