upsolve_add_layer(diagnose NOT_IN_LIBRARY
  SOURCES advice.cpp answer_sheet.cpp carry_over.cpp diagnose.cpp examine.cpp ../diagnose/stored_test.cpp growth.cpp
          mistakes.cpp prober.cpp probes.cpp ../language/profile.cpp ../language/sanitizer.cpp ../diagnose/minimise.cpp shrink.cpp
          slowness.cpp trial_limits.cpp
  USES upsolve_judge)
upsolve_embed(upsolve_diagnose ../language/samplers/sampler.c ../language/samplers/sampler.py ../language/samplers/UpsolveSampler.java)
