#include "catalogue/data_file.hpp"

#include <algorithm>
#include <array>

#include "text/characters.hpp"
#include "text/message.hpp"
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

Message too_large() {
  return say("expected at most {} MB", "{} MB 이하여야 합니다", kLargestData >> 20);
}

void append_all(text::Source& source, std::string& whole) {
  const auto append = [&](std::string_view piece) {
    if (whole.size() + piece.size() > kLargestData) {
      throw InputError(InputError::Kind::out_of_range, {.source = source.name()}, too_large());
    }
    whole += piece;
  };
  if (!source.mapped().empty()) return append(source.mapped());
  std::array<char, 64 << 10> piece{};
  while (const std::size_t count = source.read(piece.data(), piece.size())) {
    append({piece.data(), count});
  }
}

std::string with_plain_lines(std::string whole) {
  if (whole.starts_with(text::kByteOrderMark)) whole.erase(0, text::kByteOrderMark.size());
  if (!text::contains(whole, "\r")) return whole;
  whole = text::replaced(whole, "\r\n", "\n");
  std::ranges::replace(whole, '\r', '\n');
  return whole;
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
  if (data.bytes_ > kLargestData) {
    data.fault_ = say("{}: {}", "{}: {}", text::escaped(file.string()), too_large());
  }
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

std::string DataFile::read() const {
  std::string whole = text_;
  whole.reserve(bytes_);
  for (const Path& part : parts_) {
    text::Source source = text::Source::open(part);
    append_all(source, whole);
  }
  return with_plain_lines(std::move(whole));
}

std::string read_all(text::Source& source) {
  std::string whole;
  append_all(source, whole);
  return with_plain_lines(std::move(whole));
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    const char first = entry->path().filename().string().front();
    if (first != '.' && first != '-') entries.push_back(entry->path());
  }
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    throw InputError(
        InputError::Kind::unreadable, {.source = folder},
        say("cannot be read: {}", "읽을 수 없습니다: {}", text::system_reason(error.value())));
  }
  std::ranges::sort(entries);
  return entries;
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return is_directory(path, ignored);
}

bool is_file(const Path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

}  // namespace upsolve::catalogue
