#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "text/message.hpp"

namespace upsolve::text {
namespace {

// The C library has Korean only where that locale is installed, and not in a static program.
constexpr std::array<std::pair<int, std::string_view>, 19> kInKorean{{
    {EPERM, "허용되지 않는 작업입니다"},
    {ENOENT, "그런 파일이나 폴더가 없습니다"},
    {EIO, "입출력 오류입니다"},
    {ENOEXEC, "실행할 수 없는 형식입니다"},
    {EBADF, "열려 있지 않은 파일입니다"},
    {EAGAIN, "자원이 일시적으로 부족합니다"},
    {ENOMEM, "메모리가 부족합니다"},
    {EACCES, "권한이 없습니다"},
    {EEXIST, "파일이 이미 있습니다"},
    {ENOTDIR, "폴더가 아닙니다"},
    {EISDIR, "폴더입니다"},
    {EMFILE, "열린 파일이 너무 많습니다"},
    {EFBIG, "파일이 너무 큽니다"},
    {ENOSPC, "디스크에 남은 공간이 없습니다"},
    {EROFS, "읽기 전용 파일 시스템입니다"},
    {EPIPE, "파이프가 닫혔습니다"},
    {ENAMETOOLONG, "파일 이름이 너무 깁니다"},
    {ELOOP, "심볼릭 링크가 너무 많이 이어집니다"},
    {EDQUOT, "디스크 할당량을 넘었습니다"},
}};

}  // namespace

Message system_reason(int error_number) {
  const std::string english = std::generic_category().message(error_number);
  const auto* const known =
      std::ranges::find(kInKorean, error_number, &std::pair<int, std::string_view>::first);
  if (known == kInKorean.end()) return say("{}", "시스템 오류({})", english);
  return {english, std::string(known->second)};
}

}  // namespace upsolve::text
