#include "catalogue/statements/html_tree.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace upsolve::catalogue {

std::shared_ptr<GumboOutput> parsed_html(std::string_view html) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;  // Each would keep a copy of the open elements.
  return {gumbo_parse_with_options(&options, html.data(), html.size()),
          [options](GumboOutput* output) { gumbo_destroy_output(&options, output); }};
}

std::string_view attribute_of(const GumboElement& element, const char* name) {
  const GumboAttribute* const attribute = gumbo_get_attribute(&element.attributes, name);
  return attribute != nullptr ? attribute->value : "";
}

bool is_among(GumboTag tag, std::initializer_list<GumboTag> tags) {
  return std::ranges::count(tags, tag) > 0;
}

bool is_unseen(const GumboElement& element) {
  return is_among(element.tag,
                  {GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_SVG}) ||
         text::contains_any(attribute_of(element, "class"),
                            {"-button", "material-icons", "solution-labels", "io-table-header"});
}

bool marks_sample(std::string_view style) {
  return text::contains_any(style, {"io-content", "sample-content"});
}

}  // namespace upsolve::catalogue
