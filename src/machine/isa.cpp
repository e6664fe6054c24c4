#include "machine/isa.hpp"

namespace upsolve::machine {

std::string_view name_of(Isa isa) {
  if (isa == Isa::avx512) return "avx512";
  return isa == Isa::avx2 ? "avx2" : "scalar";
}

bool runs_here(Isa isa) {
  if (isa == Isa::scalar) return true;
#ifdef __x86_64__
  // All that Highway lets the compiler use for each target, given the definitions in Layers.cmake.
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  if (isa == Isa::avx2) return avx2;
  return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
#else
  return false;
#endif
}

Isa fastest_isa() {
  if (runs_here(Isa::avx512)) return Isa::avx512;
  return runs_here(Isa::avx2) ? Isa::avx2 : Isa::scalar;
}

}  // namespace upsolve::machine
