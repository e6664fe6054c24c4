upsolve_add_layer(language NOT_IN_LIBRARY
  USES upsolve_algo upsolve_sandbox upsolve_tree_sitter upsolve_yaml)
upsolve_embed(upsolve_language
  languages.yaml python_modules.txt
  callers/caller.hpp callers/caller.js callers/caller.py callers/UpsolveCaller.java
  samplers/sampler.c samplers/sampler.py samplers/UpsolveSampler.java
  servers/server.c servers/server.py servers/server.js servers/UpsolveServer.java)
