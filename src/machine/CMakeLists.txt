upsolve_add_layer(machine HOT USES Threads::Threads upsolve_highway)
