upsolve_add_layer(model NOT_IN_LIBRARY SOURCES suite.cpp USES upsolve_problem)
