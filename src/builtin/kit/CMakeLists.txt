upsolve_add_layer(kit HOT COLD explain.cpp USES upsolve_algo upsolve_doc upsolve_text)
