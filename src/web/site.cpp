#include "web/site.hpp"

#include <unistd.h>

#include <array>

#include "catalogue/statements/pictures.hpp"
#include "text/strings.hpp"
#include "web/call.hpp"
#include "web/page_files.hpp"

namespace upsolve::web {
namespace {

constexpr std::size_t kLargestPublishedFile = 64 << 20;

std::string random_word() {
  std::array<std::uint64_t, 2> bits{};
  sandbox::checked(getentropy(bits.data(), sizeof bits), "getentropy");
  return text::format("{:016x}{:016x}", bits[0], bits[1]);
}

// In the same time wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) difference |= given[i] ^ secret[i];
  return difference == 0;
}

std::string type_of(const sandbox::Path& file) {
  const text::Constants types{{".js", "text/javascript; charset=utf-8"},
                              {".css", "text/css; charset=utf-8"},
                              {".woff2", "font/woff2"},
                              {".pdf", "application/pdf"}};
  const auto found = types.find(file.extension());
  return found != types.end() ? found->second : std::string(catalogue::picture_type(file));
}

Response refusal_for(int status, const Message& reason) {
  return {status, text::format("{}\n{}\n", reason.english, reason.korean)};
}

Response refusal_of_stranger() {
  return refusal_for(
      403, text::say("Open the address that `upsolve ui` has printed. It is new at each start.",
                     "`upsolve ui`가 출력한 주소를 여세요. 주소는 시작할 때마다 바뀝니다."));
}

Response file_at(std::string_view path, const SharedState& shared) {
  std::optional<std::string> bytes;
  if (const auto published = shared.published(text::after(path, "files/"))) {
    bytes = sandbox::read_file(*published, kLargestPublishedFile);
  } else if (const auto own =
                 page_file(path.starts_with("fonts/") ? text::after(path, "/") : path)) {
    bytes = *own;
  }
  if (bytes && !type_of(path).empty()) return {200, std::move(*bytes), type_of(path)};
  return refusal_for(404, text::say("There is no such page.", "그런 페이지가 없습니다."));
}

}  // namespace

Site::Site(SiteOptions options)
    : options_(std::move(options)), secret_(random_word()), shared_(options_.imports) {}

// Any other name is a stranger's, whose DNS has been pointed at this machine.
bool Site::is_own_host(const std::optional<std::string>& host) const {
  return std::ranges::any_of(std::array{"127.0.0.1", "localhost", "[::1]"}, [&](const char* name) {
    return host == text::format("{}:{}", name, options_.port);
  });
}

Response Site::front_page() const {
  // CodeMirror writes a style sheet of its own.
  const std::string nonce = random_word();
  const std::string code = options_.language == Language::korean ? "ko" : "en";
  return {200,
          text::with_constants(std::string(page_file("index.html").value_or("")),
                               {{"nonce", nonce}, {"language", options_.language ? code : ""}}),
          "text/html; charset=utf-8",
          text::format("default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{}'; "
                       "img-src 'self' data:; font-src 'self'; connect-src 'self'; "
                       "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
                       nonce)};
}

Response Site::respond(const Request& request) {
  if (!is_own_host(request.host)) return refusal_of_stranger();
  if (request.path == "/" && request.is_post) {
    return receive_problem(
        request, shared_.importer(),
        {std::bind_front(&SharedState::note_arrival, &shared_), options_.on_refused_import});
  }
  const std::string_view whole = text::after(request.path, "/");
  const bool is_own_page =
      !request.origin || request.origin == "http://" + request.host.value_or("");
  if (!is_own_page || !text::contains(whole, "/") ||
      !is_same_secret(text::before(whole, "/"), secret_)) {
    return refusal_of_stranger();
  }
  const std::string_view path = text::after(whole, "/");
  if (request.is_post && path.starts_with("call/")) {
    return answer_call(text::after(path, "/"), request.body, shared_);
  }
  return path.empty() ? front_page() : file_at(path, shared_);
}

}  // namespace upsolve::web
