#include "library/input.hpp"

#include <unistd.h>

#include <istream>
#include <utility>

#include "text/message.hpp"
#include "text/writer.hpp"

namespace upsolve {
namespace {

text::Source from_stream(const std::string& name, std::istream& stream) {
  return {name, [name, &stream](char* buffer, std::size_t capacity) {
            // Straight from the buffer: the end of the input must not trip the stream's exceptions.
            if (!stream.fail()) {
              return static_cast<std::size_t>(
                  stream.rdbuf()->sgetn(buffer, static_cast<std::streamsize>(capacity)));
            }
            throw InputError(InputError::Kind::unreadable, {.source = name},
                             text::say("the stream has failed", "스트림이 실패 상태입니다"));
          }};
}

}  // namespace

Input::Input(std::string name, From from) : name_(std::move(name)), from_(from) {}

Input Input::file(std::string path) { return {std::move(path), File{}}; }
Input Input::standard_input() { return {"<stdin>", STDIN_FILENO}; }
Input Input::text(std::string_view text, std::string name) { return {std::move(name), text}; }
Input Input::stream(std::istream& stream, std::string name) { return {std::move(name), &stream}; }

text::Source InputOpener::open(const Input& input) {
  if (const auto* descriptor = std::get_if<int>(&input.from_)) {
    return text::Source::from_descriptor(input.name_, *descriptor);
  }
  if (const auto* bytes = std::get_if<std::string_view>(&input.from_)) {
    return text::Source::from_bytes(input.name_, *bytes);
  }
  if (const auto* stream = std::get_if<std::istream*>(&input.from_)) {
    return from_stream(input.name_, **stream);
  }
  return text::Source::open(input.name_);
}

Sink standard_output() {
  return [](std::string_view piece) { text::write_to_descriptor(STDOUT_FILENO, piece); };
}

}  // namespace upsolve
