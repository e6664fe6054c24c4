#include "language/stacks.hpp"

#include <cxxabi.h>

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>

#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::after;
using text::before;

std::uint64_t hexadecimal(std::string_view digits) {
  std::uint64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
  return number;
}

// "std::vector::push_back" for a whole signature.
std::string short_name(std::string_view signature) {
  std::string name;
  int depth = 0;
  for (std::size_t i = 0; i < signature.size(); ++i) {
    const char byte = signature[i];
    if (depth == 0 && name.ends_with("operator")) {
      return name.append(byte == '(' ? "()" : before(before(signature.substr(i), "("), " "));
    }
    if (byte == '(' && depth == 0 && !name.empty()) break;
    if (byte == '<' || byte == '(') ++depth;
    if (depth == 0) name += byte;
    if (depth == 0 && byte == ' ') name.clear();  // That was the return type.
    if (byte == '>' || byte == ')') --depth;
  }
  return name.starts_with("::") ? name.substr(2) : name;
}

std::string demangled(const std::string& symbol) {
  const std::unique_ptr<char, decltype(&std::free)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return name && symbol.starts_with("_Z") ? name.get() : symbol;
}

// Calls `visit(line, is_innermost)` for the lines of samples that end with an empty one.
template <class Visit>
void for_each_frame(std::string_view samples, const Visit& visit) {
  bool is_innermost = true;
  for (const std::string_view line : text::lines_of(samples)) {
    if (!line.empty()) visit(line, is_innermost);
    is_innermost = line.empty();
  }
}

}  // namespace

std::vector<Stack> python_stacks(std::string_view samples, const SourceFile& source) {
  std::vector<Stack> stacks;
  for (const std::string_view line : text::lines_of(samples)) {
    if (!line.starts_with("  ")) stacks.emplace_back();
    if (stacks.empty() || !line.starts_with("  File \"")) continue;
    const sandbox::Path file = before(after(line, "\""), "\"");
    const std::string function(after(after(line, "\", line "), " in "));
    const bool is_own = file.filename() == source.copy_name && source.line_named_in(line);
    stacks.back().push_back(is_own ? Frame{function, source.line_named_in(line)}
                                   : Frame{file.stem().string() + '.' + function, std::nullopt});
  }
  return stacks;
}

std::vector<Stack> java_stacks(std::string_view samples, const SourceFile& source) {
  std::vector<Stack> stacks;
  for_each_frame(samples, [&](std::string_view line, bool is_innermost) {
    if (is_innermost) stacks.emplace_back();
    const bool is_library =
        line.starts_with("java.") || line.starts_with("jdk.") || line.starts_with("sun.");
    const std::optional<int> number = is_library ? std::nullopt : source.line_named_in(line);
    stacks.back().push_back({std::string(before(line, " ")), number > 0 ? number : std::nullopt});
  });
  return stacks;
}

// A frame is "FILE(SYMBOL+0x1f)[0x7f00]" in a shared library, and "FILE[0x4011]" in the program.
std::vector<Stack> native_stacks(std::string_view samples, const SourceFile& source,
                                 const std::function<std::string(const std::string&)>& look_up) {
  // An outer frame has the address to return to, which may belong to the next line.
  const auto address_of = [](std::string_view line, bool is_innermost) {
    return hexadecimal(after(line, "[0x")) - (is_innermost ? 0 : 1);
  };
  const auto is_in_library = [](std::string_view line) { return text::contains(line, ".so"); };
  std::map<std::uint64_t, Stack> inlined;
  for_each_frame(samples, [&](std::string_view line, bool is_innermost) {
    if (!is_in_library(line)) inlined[address_of(line, is_innermost)];
  });
  std::string addresses;
  for (const auto& [address, frames] : inlined) addresses += text::format("{:x}\n", address);
  const std::string places = look_up(addresses);
  const std::vector<std::string_view> lines = text::lines_of(places);
  std::uint64_t address = 0;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].starts_with("0x")) {
      address = hexadecimal(lines[i].substr(2));
    } else {
      inlined[address].push_back({short_name(lines[i]), source.line_named_in(lines[i + 1])});
      ++i;
    }
  }

  std::vector<Stack> stacks;
  for_each_frame(samples, [&](std::string_view line, bool is_innermost) {
    if (is_innermost) stacks.emplace_back();
    const Stack frames =
        is_in_library(line)
            ? Stack{{short_name(demangled(std::string(before(after(line, "("), "+")))),
                     std::nullopt}}
            : inlined[address_of(line, is_innermost)];
    stacks.back().insert(stacks.back().end(), frames.begin(), frames.end());
  });
  return stacks;
}

}  // namespace upsolve::language
