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

configure_file(all.cpp.in all.cpp @ONLY)
upsolve_add_layer(builtin GENERATED ${CMAKE_CURRENT_BINARY_DIR}/all.cpp USES upsolve_kit)
