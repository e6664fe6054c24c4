#include "upsolve/errors.hpp"

#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve {

Message Finding::message() const {
  using text::say;
  Message spot;
  const auto add = [&](const Message& part) {
    spot = spot.english.empty() ? part : say("{}, {}", "{}, {}", spot, part);
  };
  if (place.line > 0) {
    add(say("line {}, column {}", "{}번째 줄 {}번째 칸", place.line, place.column));
  }
  if (place.case_number > 0) add(say("case {}", "케이스 {}", place.case_number));
  const std::string source = text::escaped(place.source);
  if (spot.english.empty()) return say("{}: {}", "{}: {}", source, cause);
  return say("{}: {}: {}", "{}: {}: {}", source, spot, cause);
}

Error::Error(const Message& message)
    : std::runtime_error(message.english), message_(std::make_shared<const Message>(message)) {}

InputError::InputError(Kind kind, const Place& place, const Message& cause)
    : Error(Finding{place, cause}.message()),
      kind_(kind),
      finding_(std::make_shared<const Finding>(Finding{place, cause})) {}

}  // namespace upsolve
