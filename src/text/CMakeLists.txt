upsolve_add_layer(text HOT KERNELS skim.cpp
  USES upsolve_machine upsolve_utf8proc fmt::fmt-header-only)
