upsolve_add_layer(diagnose NOT_IN_LIBRARY
  SOURCES advice.cpp diagnose.cpp growth.cpp mistakes.cpp prober.cpp profile.cpp sanitizer.cpp
          search.cpp shrink.cpp slowness.cpp stacks.cpp
  USES upsolve_judge)
upsolve_embed(upsolve_diagnose samplers/sampler.c samplers/sampler.py samplers/UpsolveSampler.java)
