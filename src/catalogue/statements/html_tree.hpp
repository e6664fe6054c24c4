// A statement's HTML as a tree, and which parts of it are the statement.
#pragma once

#include <gumbo.h>

#include <initializer_list>
#include <memory>
#include <string_view>

namespace upsolve::catalogue {

inline constexpr int kDeepestElement = 200;

// It points into `html`.
std::shared_ptr<GumboOutput> parsed_html(std::string_view html);

std::string_view attribute_of(const GumboElement& element, const char* name);
bool is_among(GumboTag tag, std::initializer_list<GumboTag> tags);

// The buttons and labels round Google's samples are among them.
bool is_unseen(const GumboElement& element);
// By the class of a <pre>.
bool marks_sample(std::string_view style);

}  // namespace upsolve::catalogue
