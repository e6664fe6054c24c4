#include "render/markup.hpp"

#include <array>

#include "text/characters.hpp"

namespace upsolve::render {

std::string as_text(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"\t\n";
  constexpr std::array kSpellings{"&amp;", "&lt;", "&gt;", "&quot;", "\t", "\n"};
  std::string safe;
  for (std::size_t at = 0; (at = text.find_first_of(kSpecial)) != std::string_view::npos;) {
    safe.append(text::escaped(text.substr(0, at))).append(kSpellings[kSpecial.find(text[at])]);
    text.remove_prefix(at + 1);
  }
  return safe + text::escaped(text);
}

std::string framed(std::string_view kind, int width, int height, std::string_view content) {
  return text::format(R"(<svg class="{0}" viewBox="0 0 {1} {2}" width="{1}">{3}</svg>)", kind,
                      width, height, content);
}

std::string captioned(const Message& title, const std::string& svg, Language language) {
  return text::format(
      "<figure><figcaption>{}</figcaption><div class=\"scroll\">{}</div></figure>\n",
      as_text(title, language), svg);
}

std::string copy_button(std::string_view text, Language language) {
  return text::format(
      R"(<button class="copy" type="button" data-text="{}" data-other="{}">{}</button>)",
      as_text(text), as_text(text::say("Copied", "복사됨"), language),
      as_text(text::say("Copy", "복사"), language));
}

std::string_view class_of(doc::Role role) {
  constexpr std::array<std::string_view, 6> kClasses{"plain", "blank",   "chosen",
                                                     "focus", "changed", "fault"};
  return kClasses[static_cast<std::size_t>(role)];
}

}  // namespace upsolve::render
