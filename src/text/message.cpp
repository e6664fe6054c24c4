#include "text/message.hpp"

#include <fmt/format.h>

namespace upsolve::text {

std::string detail::format_packed(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

Message counted(std::int64_t count, std::string_view one, std::string_view many,
                std::string_view korean) {
  return say("{0} {1}", "{2} {0}개", count, count == 1 ? one : many, korean);
}

}  // namespace upsolve::text
