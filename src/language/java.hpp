// The names that a Java or Kotlin source must be compiled and started under.
#pragma once

#include <string>
#include <string_view>

namespace upsolve::language {

struct JavaNames {
  std::string package;
  // The public class, after which the file must be named; or else the main one.
  std::string file_class;
  // The one with `main`, without the package. A nested one is "Outer$Inner".
  std::string main_class;
};

// `code` is an outline's.
JavaNames java_names(std::string_view code);
// For a file that is named main.kt.
JavaNames kotlin_names(std::string_view code);

}  // namespace upsolve::language
