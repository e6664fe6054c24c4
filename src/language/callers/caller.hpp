// Calls a function, or a class's methods, on the JSON values of the input. See ../caller.hpp.
// It comes before the user's source, so it adds as few names as it can.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace UpsolveCaller {

// <unistd.h> would take names such as `link`.
int duplicate(int) __asm__("dup");
int duplicate_to(int, int) __asm__("dup2");

[[noreturn]] inline void give_up(const char* reason) {
  constexpr int kCannotCall = 113;
  std::fprintf(stderr, "\n%s\n", reason);
  std::_Exit(kCannotCall);
}

inline void require(bool fits) {
  if (!fits) give_up("the arguments do not have the types of the parameters");
}

template <class Node, class = void>
inline constexpr bool kIsTree = false;
template <class Node>
inline constexpr bool kIsTree<Node, std::void_t<decltype(Node::left)>> = true;

template <class Node, class Visit>
void for_each_link(Node& node, const Visit& visit) {
  if constexpr (kIsTree<Node>) {
    visit(node.left);
    visit(node.right);
  } else {
    visit(node.next);
  }
}

// NOLINTBEGIN(misc-no-recursion): as deep as the types.
struct Reader {
  const char* at;

  // Past blanks, commas and any `name =`.
  char peek() {
    const auto is_of_name = [](char byte) {
      return byte == ' ' || (byte >= '0' && byte <= '9') ||
             (byte >= 'A' && byte != '[' && byte != ']');
    };
    while (*at == ',' || (*at > 0 && *at <= ' ')) ++at;
    const char* end = at;
    while (is_of_name(*end)) ++end;
    if (*end != '=') return *at;
    at = end + 1;
    return peek();
  }

  bool take(const std::string& word) {
    const bool is_next = peek() == word[0] && word.compare(0, word.size(), at, word.size()) == 0;
    at += is_next ? word.size() : 0;
    return is_next;
  }

  void read(std::string& letters) {
    require(take("\""));
    for (; *at != '"'; ++at) {
      require(*at != 0);
      if (*at != '\\') {
        letters += *at;
      } else if (*++at == 'u') {
        const long code = std::stol(std::string(at + 1, 4), nullptr, 16);
        require(code < 0x80);
        letters += static_cast<char>(code);
        at += 4;
      } else {
        const std::size_t known = std::string("ntr").find(*at);
        letters += known != std::string::npos ? "\n\t\r"[known] : *at;
      }
    }
    ++at;
  }

  void read(char& letter) {
    std::string word;
    read(word);
    letter = word[0];
  }

  void read(bool& truth) {
    truth = take("true");
    require(truth || take("false"));
  }

  template <class Item>
  void read(std::vector<Item>& items) {
    require(take("["));
    while (!take("]")) {
      Item item{};
      read(item);
      items.push_back(std::move(item));
    }
  }

  template <class Node>
  void read(Node*& first) {
    std::vector<Node*> nodes;
    for (require(take("[")); !take("]");) {
      int value = 0;
      const bool is_there = !take("null");
      if (is_there) read(value);
      nodes.push_back(is_there ? new Node(value) : nullptr);
    }
    std::size_t later = 1;
    for (Node* const node : nodes) {
      if (node == nullptr) continue;
      for_each_link(*node,
                    [&](Node*& link) { link = later < nodes.size() ? nodes[later++] : nullptr; });
    }
    first = nodes.empty() ? nullptr : nodes[0];
  }

  template <class Number>
  void read(Number& number) {
    char* end = nullptr;
    peek();
    if constexpr (std::is_integral_v<Number>) {
      const long long whole = std::strtoll(at, &end, 10);
      number = static_cast<Number>(whole);
      require(static_cast<long long>(number) == whole && *end != '.');
    } else if constexpr (std::is_floating_point_v<Number>) {
      number = static_cast<Number>(std::strtod(at, &end));
    }
    require(end != nullptr && end != at);
    at = end;
  }
};

struct Writer {
  std::string text;

  void write(bool truth) { text += truth ? "true" : "false"; }
  void write(char letter) { write(std::string(1, letter)); }
  void write(const char* letters) { write(std::string(letters)); }

  void write(const std::string& letters) {
    text += '"';
    for (const char letter : letters) {
      if (static_cast<unsigned char>(letter) < ' ') {
        text.append(letter < 16 ? "\\u000" : "\\u001") += "0123456789abcdef"[letter % 16];
      } else {
        text.append(letter == '"' || letter == '\\' ? "\\" : "") += letter;
      }
    }
    text += '"';
  }

  template <class Item>
  void write(const std::vector<Item>& items) {
    text += '[';
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i > 0) text += ',';
      write(static_cast<const Item&>(items[i]));
    }
    text += ']';
  }

  template <class Node>
  void write(Node* first) {
    constexpr std::size_t kMostNodes = 3'000'000;
    std::vector<Node*> nodes{first};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (i > kMostNodes) {
        std::fputs("the nodes that were returned have a cycle\n", stderr);
        std::_Exit(1);
      }
      if (nodes[i] != nullptr) for_each_link(*nodes[i], [&](Node* link) { nodes.push_back(link); });
    }
    while (!nodes.empty() && nodes.back() == nullptr) nodes.pop_back();
    text += '[';
    for (Node* const node : nodes) {
      if (text.back() != '[') text += ',';
      text += node != nullptr ? std::to_string(node->val) : "null";
    }
    text += ']';
  }

  template <class Number>
  void write(const Number& number) {
    if constexpr (std::is_integral_v<Number>) {
      text += std::to_string(number);
    } else if constexpr (std::is_floating_point_v<Number>) {
      std::string digits(32, ' ');
      digits.resize(
          std::snprintf(digits.data(), digits.size(), "%.15g", static_cast<double>(number)));
      text += digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
    } else {
      give_up("the type of the result is not supported");
    }
  }
};
// NOLINTEND(misc-no-recursion)

// For each call in turn, every function is offered, and the one of that name is made.
class Calls {
 public:
  // Without a `function`, the input has the list of calls.
  explicit Calls(const std::string& function)
      : is_list_(function.empty()), output_(fdopen(duplicate(1), "w")) {
    duplicate_to(2, 1);
    std::string piece(1 << 12, ' ');
    while (const std::size_t bytes = std::fread(piece.data(), 1, piece.size(), stdin)) {
      input_.append(piece, 0, bytes);
    }
    // Looking for a word may read past the end.
    reader_.at = input_.append(8, '\0').c_str();
    if (!is_list_) {
      names_.push_back(function);
      return;
    }
    reader_.read(names_);
    require(reader_.take("["));
  }

  bool next() {
    if (made_ != offered_) give_up("a function that the input calls could not be found");
    if (is_list_) writer_.text += made_ == 0 ? '[' : ',';
    if (offered_++ < names_.size()) return true;
    if (is_list_) writer_.text.back() = ']';
    std::fputs(writer_.text.append("\n").c_str(), output_);
    std::fflush(output_);
    return false;
  }

  template <class Signature, class Function>
  void offer(const char* name, const Function& function) {
    if (made_ < offered_ && names_[made_] == name) make(static_cast<Signature*>(nullptr), function);
  }

 private:
  template <class... Parameters, class Function>
  void make(void (* /*signature*/)(Parameters...), const Function& function) {
    std::tuple<std::decay_t<Parameters>...> arguments;
    require(!is_list_ || reader_.take("["));
    std::apply([&](auto&... each) { (reader_.read(each), ...); }, arguments);
    require(is_list_ ? reader_.take("]") : reader_.peek() == 0);
    ++made_;
    if constexpr (std::is_void_v<decltype(std::apply(function, arguments))>) {
      std::apply(function, arguments);
      if constexpr (sizeof...(Parameters) > 0) {
        if (!is_list_) return writer_.write(std::get<0>(arguments));
      }
      writer_.text += "null";
    } else {
      writer_.write(std::apply(function, arguments));
    }
  }

  bool is_list_;
  std::FILE* output_;
  std::string input_;
  Reader reader_{};
  Writer writer_;
  std::vector<std::string> names_;
  std::size_t offered_ = 0;
  std::size_t made_ = 0;
};

}  // namespace UpsolveCaller
