# One line a problem, in the order that `upsolve list` shows.
set(problem_ids
  crosses
  dessert-cafe
  k-goodness
  l-shaped-plots
  rabbit-house
  checksum)

foreach(id IN LISTS problem_ids)
  upsolve_add_problem(${id})
endforeach()

configure_file(catalogue.cpp.in catalogue.cpp @ONLY)
upsolve_add_layer(problems
  SOURCES ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp
  USES upsolve_problem)
