upsolve_add_layer(doc HOT USES upsolve_text)
