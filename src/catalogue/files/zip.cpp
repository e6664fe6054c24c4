#include "catalogue/files/zip.hpp"

#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>

#include "sandbox/system.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/plain_text.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

constexpr std::size_t kMostMembers = 100'000;
constexpr std::size_t kLongestName = 4096;

struct Member {
  unz_file_info64 info{};
  unz64_file_pos position{};

  [[nodiscard]] bool is_encrypted() const { return (info.flag & 1) != 0; }
  // Unix keeps a file's mode in the upper half.
  [[nodiscard]] bool is_link() const { return S_ISLNK(info.external_fa >> 16); }
};

// Korean Windows writes names in CP949, and some of its tools put backslashes between folders.
Path member_path(std::string saved) {
  const std::string name = text::plain_text(std::move(saved), text::OtherBytes::decoded).text;
  return Path(text::replaced(name, "\\", "/")).lexically_normal();
}

class ZipReader {
 public:
  explicit ZipReader(const Path& zip) : path_(zip), zip_(unzOpen64(zip.c_str()), unzClose) {
    if (!zip_) {
      fail(say("not a zip file, or only part of one", "zip 파일이 아니거나 일부만 있습니다"));
    }
    std::size_t count = 0;
    for (int status = unzGoToFirstFile(zip_.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip_.get())) {
      if (status != UNZ_OK) fail(say("its list of files is damaged", "파일 목록이 손상되었습니다"));
      if (++count > kMostMembers) {
        fail(say("expected at most {} files", "파일이 {}개 이하여야 합니다", kMostMembers));
      }
      add_member();
    }
  }

  [[nodiscard]] const std::map<Path, Member>& members() const { return members_; }

  // A link becomes a copy of the file that it leads to.
  void extract(const Path& name, const Path& file) const {
    std::error_code error;
    create_directories(file.parent_path(), error);
    std::ofstream out;
    if (!error) out.open(file, std::ios::binary);
    if (out.is_open()) copy(file_behind(name), out);
    if (!error && out.flush()) return;
    const int reason = error ? error.value() : errno;
    const Message cause =
        say("it cannot be unpacked: {}", "압축을 풀 수 없습니다: {}", text::system_reason(reason));
    if (reason != ENOSPC && reason != EDQUOT) fail(name, cause);
    throw sandbox::WriteError(say("{}: {}", "{}: {}", text::escaped(path_.string()), cause));
  }

  [[nodiscard]] std::uint64_t bytes_of(const Path& name) const {
    return members_.at(file_behind(name)).info.uncompressed_size;
  }

 private:
  [[noreturn]] void fail(const Message& cause) const {
    throw InputError(InputError::Kind::malformed, {.source = path_}, cause);
  }
  [[noreturn]] void fail(const Path& name, const Message& cause) const {
    fail(say("{}: {}", "{}: {}", text::escaped(name.string()), cause));
  }

  void add_member() {
    Member member;
    std::string saved(kLongestName, '\0');
    unzGetCurrentFileInfo64(zip_.get(), &member.info, saved.data(), kLongestName - 1, nullptr, 0,
                            nullptr, 0);
    unzGetFilePos64(zip_.get(), &member.position);
    saved.resize(saved.find('\0'));
    const Path name = member_path(saved);
    if (name.is_absolute() || (!name.empty() && *name.begin() == "..")) {
      fail(name,
           say("this name leads out of the zip file", "zip 파일의 바깥을 가리키는 이름입니다"));
    }
    const bool is_from_macos = std::count(name.begin(), name.end(), "__MACOSX") > 0 ||
                               name.filename().string().starts_with("._");
    if (!name.has_filename() || name == "." || is_from_macos) return;
    if (members_.emplace(name, member).second) return;
    fail(name, say("two files have this name", "이름이 같은 파일이 둘 있습니다"));
  }

  [[nodiscard]] Path file_behind(const Path& name) const {
    constexpr int kMostLinks = 8;
    Path file = name;
    for (int links = 0; links < kMostLinks && members_.contains(file); ++links) {
      const Member& member = members_.at(file);
      if (!member.is_link()) return file;
      if (member.info.uncompressed_size > kLongestName) break;
      std::ostringstream target;
      copy(file, target);
      file = (file.parent_path() / member_path(target.str())).lexically_normal();
    }
    fail(name, say("this link leads to no file in the zip; unzip it, and give the folder",
                   "zip 안의 파일을 가리키지 않는 링크입니다. 압축을 풀고 폴더를 지정하세요"));
  }

  // minizip gives no more bytes than the list of files promises.
  void copy(const Path& name, std::ostream& out) const {
    const Member& member = members_.at(name);
    const auto method = member.info.compression_method;
    if (member.is_encrypted() || (method != 0 && method != Z_DEFLATED)) {
      fail(name,
           say("it has a password, or is not packed with deflate; unzip it, and give the folder",
               "암호가 있거나 deflate가 아닌 방식으로 압축되었습니다. 압축을 풀고 폴더를 "
               "지정하세요"));
    }
    unzGoToFilePos64(zip_.get(), &member.position);
    std::uint64_t total = 0;
    if (unzOpenCurrentFile(zip_.get()) == UNZ_OK) {
      std::string buffer(64 << 10, '\0');
      const auto room = static_cast<unsigned>(buffer.size());
      for (int count = 0; (count = unzReadCurrentFile(zip_.get(), buffer.data(), room)) > 0;) {
        out.write(buffer.data(), count);
        total += count;
      }
    }
    // Closing compares the checksum.
    if (unzCloseCurrentFile(zip_.get()) == UNZ_OK && total == member.info.uncompressed_size) return;
    fail(name, say("it is damaged", "손상되었습니다"));
  }

  Path path_;
  std::unique_ptr<void, decltype(&unzClose)> zip_;
  std::map<Path, Member> members_;
};

}  // namespace

bool is_zip(const Path& file) {
  const std::string extension = text::lower_case(file.extension().string());
  return extension == ".zip" || extension == ".kpp";
}

std::vector<Path> files_in_zip(const Path& zip) {
  const ZipReader reader(zip);
  std::vector<Path> names;
  for (const auto& member : reader.members()) names.push_back(member.first);
  return names;
}

void UnzipBudget::spend_on(const Path& zip) {
  const ZipReader reader(zip);
  std::uint64_t bytes = 0;
  for (const auto& member : reader.members()) {
    bytes += std::min(reader.bytes_of(member.first), kMostBytes + 1);
  }
  if (bytes > left_) {
    throw InputError(InputError::Kind::out_of_range, {.source = zip},
                     say("a problem may unpack to at most {} MB; unzip it, and give the folder",
                         "한 문제의 압축을 푼 크기는 {} MB 이하여야 합니다. 직접 풀고 폴더를 "
                         "지정하세요",
                         kMostBytes >> 20));
  }
  left_ -= bytes;
}

void unzip(const Path& zip, const Path& folder) {
  UnzipBudget().spend_on(zip);
  const ZipReader reader(zip);
  for (const auto& member : reader.members()) reader.extract(member.first, folder / member.first);
}

}  // namespace upsolve::catalogue
