upsolve_add_layer(code NOT_IN_LIBRARY SUBFOLDERS edits USES upsolve_language)
upsolve_embed(upsolve_code
  drivers/mutant.py drivers/mutant.js
  drivers/tracer.py drivers/tracer.h drivers/UpsolveTracer.java)
