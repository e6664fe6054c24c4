upsolve_add_layer(doc SOURCES figure.cpp window.cpp USES upsolve_text)
