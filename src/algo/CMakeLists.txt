upsolve_add_layer(algo HOT USES upsolve_machine)
