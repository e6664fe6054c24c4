// An input or an answer, however it was saved: in parts, in another encoding, or from a web page.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/folders.hpp"
#include "text/source.hpp"
#include "text/writer.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::catalogue {

using sandbox::entries_of;
using sandbox::folders_in;
using sandbox::is_file;
using sandbox::is_folder;
using sandbox::is_naturally_before;
using sandbox::Path;

class DataFile {
 public:
  // An empty one.
  DataFile() = default;
  static DataFile of_text(std::string text);
  // `file` itself, or else `file`.part00, `file`.part01 and so on.
  static DataFile at(const Path& file);
  static DataFile lacking(Message fault);

  // Why it cannot be used: it is missing, in part or in whole, or too large.
  [[nodiscard]] const std::optional<Message>& fault() const { return fault_; }
  [[nodiscard]] const std::vector<Path>& parts() const { return parts_; }
  // As it was saved.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  // As text::typed_text gives it. Throws InputError.
  [[nodiscard]] std::string read() const;
  void write_to(const text::Sink& sink) const;

 private:
  void find_parts(const Path& file);

  std::vector<Path> parts_;
  std::string text_;
  std::size_t bytes_ = 0;
  std::optional<Message> fault_;
};

// Whether it is a program that a compiler has left, such as a.out.
bool is_compiled(const Path& file);

}  // namespace upsolve::catalogue
