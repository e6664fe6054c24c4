upsolve_add_layer(text
  SOURCES characters.cpp errors.cpp excerpt.cpp message.cpp scanner.cpp source.cpp strings.cpp
          system_reason.cpp utf16.cpp window.cpp writer.cpp
  KERNELS skim.cpp
  USES upsolve_machine fmt::fmt-header-only)
