#include "catalogue/files/data_file.hpp"

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/plain_text.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

// What git leaves in place of a large file that was not downloaded.
constexpr std::string_view kPointerStart = "version https://git-lfs.";
// Their numbers have two digits.
constexpr std::size_t kMostParts = 100;

std::size_t size_of(const Path& file) {
  std::error_code error;
  const std::size_t bytes = file_size(file, error);
  return error ? 0 : bytes;
}

Message missing(const Path& file) {
  return say("{} is missing", "{} 파일이 없습니다", text::escaped(file.string()));
}

}  // namespace

DataFile DataFile::of_text(std::string text) {
  DataFile data;
  data.bytes_ = text.size();
  data.text_ = std::move(text);
  return data;
}

DataFile DataFile::at(const Path& file) {
  DataFile data;
  if (is_file(file)) {
    data.parts_ = {file};
  } else {
    data.find_parts(file);
  }
  for (const Path& part : data.parts_) {
    data.bytes_ += size_of(part);
    if (sandbox::read_file(part, kPointerStart.size()) != kPointerStart) continue;
    data.fault_ = say("{} has not been downloaded; run `git lfs pull`",
                      "{} 파일을 아직 내려받지 않았습니다. `git lfs pull`을 실행하세요",
                      text::escaped(part.string()));
  }
  if (data.bytes_ > text::kLargestData) {
    data.fault_ = say("{}: expected at most {} MB", "{}: {} MB 이하여야 합니다",
                      text::escaped(file.string()), text::kLargestData >> 20);
  }
  return data;
}

DataFile DataFile::lacking(Message fault) {
  DataFile data;
  data.fault_ = std::move(fault);
  return data;
}

void DataFile::find_parts(const Path& file) {
  const auto part = [&](std::size_t number) {
    return Path(text::format("{}.part{:02}", file.string(), number));
  };
  while (is_file(part(parts_.size()))) parts_.push_back(part(parts_.size()));
  bool has_gap = false;
  for (std::size_t number = parts_.size(); number < kMostParts; ++number) {
    has_gap |= is_file(part(number));
  }
  // `split` makes parts of one size, until a last one that is smaller and ends a line.
  const auto ends_too_soon = [&] {
    return parts_.size() > 1 && size_of(parts_.back()) == size_of(parts_.front()) &&
           !text::Source::open(parts_.back()).mapped().ends_with('\n');
  };
  if (has_gap || ends_too_soon()) {
    fault_ = missing(part(parts_.size()));
  } else if (parts_.empty()) {
    fault_ = missing(file);
  }
}

void DataFile::write_to(const text::Sink& sink) const {
  if (parts_.size() == 1 && text_.empty()) {
    text::Source source = text::Source::open(parts_.front());
    return text::write_typed_text(source, sink);
  }
  // A part may end in the middle of a character.
  std::string whole = text_;
  for (const Path& part : parts_) whole += text::Source::open(part).rest(text::kLargestData);
  sink(text::typed_text(std::move(whole)));
}

std::string DataFile::read() const {
  std::string whole;
  whole.reserve(bytes_);
  write_to([&](std::string_view piece) { whole += piece; });
  return whole;
}

bool is_compiled(const Path& file) {
  const std::string start = is_file(file) ? sandbox::read_file(file, 64).value_or("") : "";
  // Linux, macOS and Windows. "MZ" may also start a text, which has no two zeros in a row.
  return start.starts_with("\177ELF") || start.starts_with("\xCF\xFA\xED\xFE") ||
         (start.starts_with("MZ") && text::contains(start, {"\0\0", 2}));
}

}  // namespace upsolve::catalogue
