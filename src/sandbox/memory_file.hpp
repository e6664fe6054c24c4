// A program's input: a file in memory that nothing can change. Unlike a pipe it needs no feeding,
// so a program that reads late, or never, blocks nobody.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "sandbox/system.hpp"
#include "text/source.hpp"
#include "text/writer.hpp"

namespace upsolve::sandbox {

class MemoryFile {
 public:
  explicit MemoryFile(std::string_view text);
  static MemoryFile written_by(const std::function<void(const text::Sink&)>& write);

  [[nodiscard]] std::size_t size() const { return size_; }
  // Each of these is a reader of its own, at the start.
  [[nodiscard]] Descriptor open() const;
  [[nodiscard]] text::Source source() const { return text::Source::open(path()); }
  [[nodiscard]] std::string text() const;

 private:
  MemoryFile();
  [[nodiscard]] std::string path() const;
  void append(std::string_view text);
  void seal();

  Descriptor file_;
  std::size_t size_ = 0;
};

}  // namespace upsolve::sandbox
