upsolve_add_layer(diagnose NOT_IN_LIBRARY
  SOURCES advice.cpp answer_sheet.cpp carry_over.cpp diagnose.cpp examine.cpp folder.cpp growth.cpp
          mistakes.cpp prober.cpp probes.cpp profile.cpp sanitizer.cpp search.cpp shrink.cpp
          slowness.cpp trial_limits.cpp
  USES upsolve_judge)
upsolve_embed(upsolve_diagnose samplers/sampler.c samplers/sampler.py samplers/UpsolveSampler.java)
