#include "catalogue/statements/pictures.hpp"

#include <map>

#include "sandbox/folders.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {

std::string_view picture_type(const sandbox::Path& file) {
  static const std::map<std::string, std::string_view> kTypes{
      {".png", "image/png"}, {".jpg", "image/jpeg"},  {".jpeg", "image/jpeg"},
      {".gif", "image/gif"}, {".webp", "image/webp"}, {".svg", "image/svg+xml"}};
  const auto found = kTypes.find(text::lower_case(file.extension().string()));
  return found == kTypes.end() ? "" : found->second;
}

doc::Pieces with_picture_files(doc::Pieces pieces, const sandbox::Path& document,
                               const sandbox::Path& package) {
  const auto file_named = [&](const std::string& name) {
    // LaTeX lets the extension be left out.
    for (const char* extension : {"", ".png", ".jpg", ".jpeg"}) {
      const sandbox::Path file = sandbox::real_path(document.parent_path() / (name + extension));
      if (sandbox::is_within(file, sandbox::real_path(package)) && sandbox::is_file(file) &&
          !picture_type(file).empty()) {
        return file.string();
      }
    }
    return std::string();
  };
  for (doc::Prose::Piece& piece : pieces) {
    if (piece.kind != doc::Prose::Kind::picture || piece.text.starts_with("data:image/")) continue;
    const std::string file = file_named(piece.text);
    if (file.empty()) piece.kind = doc::Prose::Kind::text;
    piece.text = file.empty() ? text::format("[{}]", text::shortened(piece.text, 200)) : file;
  }
  return pieces;
}

}  // namespace upsolve::catalogue
