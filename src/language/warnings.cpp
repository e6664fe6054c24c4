#include <algorithm>
#include <array>

#include "language/sanitizer.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

// A part of the warning's line: mostly the flag that ends it.
constexpr auto kGraveSigns = std::to_array<std::string_view>({
    "[-Wuninitialized]",
    "[-Wreturn-type]",
    "[-Wmaybe-uninitialized]",
    "[-Wsometimes-uninitialized]",
    "[-Warray-bounds",
    "[-Waggressive-loop-optimizations]",
    "[-Wreturn-local-addr]",
    "[-Wformat=]",
    "[-Woverflow]",
    "[-Wshift-count-overflow]",
    "[-Wdiv-by-zero]",
    "[-Wsequence-point]",
    "[-Wsizeof-array-argument]",
    "[-Wsizeof-pointer-memaccess]",
    "[-Wmemset-elt-size]",
    "[-Wmemset-transposed-args]",
    "[-Wtype-limits]",
    "[-Wtautological-compare]",
    "[-Wbool-compare]",
    "[-Wlogical-not-parentheses]",
    "[-Wxor-used-as-pow]",
    "[-Wempty-body]",
    "assignment used as truth value",
    "around comparison in operand",
    "do not have their mathematical meaning",
    "statement has no effect",
});

}  // namespace

std::vector<Violation> grave_warnings(const Builder& builder, const sandbox::Host& host) {
  // Most of them come from the optimiser, which -fsyntax-only would not run.
  const std::string remarks = builder.remarks(host, {"-S", "-Wall", "-Wextra"});
  const std::string own = builder.source().path + ':';
  std::vector<std::pair<int, std::string_view>> all;
  // One that arises in a library's inline function belongs to the line that it was inlined into.
  std::optional<int> caller;
  for (const std::string_view line : text::lines_of(remarks)) {
    if (text::contains(line, "inlined from ")) {
      if (!caller) caller = text::leading_number(text::after(line, " at " + own));
    } else if (text::contains(line, ": warning: ")) {
      const std::optional<int> number =
          line.starts_with(own) ? text::leading_number(line.substr(own.size())) : caller;
      // A library's own comparisons and bounds set off false alarms.
      if (number && (line.starts_with(own) || text::contains(line, "uninitialized]"))) {
        all.emplace_back(*number, text::after(line, ": warning: "));
      }
      caller.reset();
    }
  }
  // A size fits in an int. C++'s sanitizer has already looked for a missing return on this input.
  std::erase_if(all, [&](const auto& warning) {
    return text::contains(warning.second, "::size_type") ||
           (text::contains(warning.second, "[-Wreturn-type]") &&
            builder.source().language_id == "cpp");
  });
  std::vector<Violation> grave;
  for (const std::string_view sign : kGraveSigns) {
    for (const auto& [line, words] : all) {
      if (!text::contains(words, sign) || std::ranges::count(grave, line, &Violation::line) > 0) {
        continue;
      }
      const std::string said = text::escaped(text::shortened(text::before(words, " [-W"), 160));
      grave.push_back({line, {said, said}});
    }
  }
  return grave;
}

}  // namespace upsolve::language
