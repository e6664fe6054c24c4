#include "text/message.hpp"

#include <fmt/format.h>

#include <system_error>

namespace upsolve::text {

std::string detail::format_packed(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string system_reason(int error_number) {
  return std::generic_category().message(error_number);
}

}  // namespace upsolve::text
