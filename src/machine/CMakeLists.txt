upsolve_add_layer(machine
  SOURCES buffer.cpp isa.cpp threads.cpp
  USES Threads::Threads upsolve_highway)
