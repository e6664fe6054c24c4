upsolve_add_layer(tree NOT_IN_LIBRARY HOT SUBFOLDERS passes USES upsolve_problem)
