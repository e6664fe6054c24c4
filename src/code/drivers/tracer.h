// Tells each value that a traced C or C++ program assigns. code/tracing.hpp has the form. It
// includes little, so as to take none of the program's names.
#include <stdio.h>

enum { upsolve_most_steps = 1000, upsolve_most_items = 12 };

static inline int upsolve_begin(int line, const char* name) {
  static int steps;
  if (steps > upsolve_most_steps) return 0;
  ++steps;
  return fprintf(stderr, "\x1e%d\x1f%s", line, name);
}

static inline void upsolve_whole(long long value) { fprintf(stderr, "%lld", value); }
static inline void upsolve_natural(unsigned long long value) { fprintf(stderr, "%llu", value); }
static inline void upsolve_real(long double value) { fprintf(stderr, "%.15Lg", value); }
static inline void upsolve_text(const char* value) { fprintf(stderr, "\"%.80s\"", value); }
static inline void upsolve_letter(char value) {
  fprintf(stderr, value >= ' ' && value <= '~' ? "'%c'" : "%d", value);
}

#ifdef __cplusplus

// A higher rank is tried first.
template <int kRank>
struct UpsolveRank : UpsolveRank<kRank - 1> {};
template <>
struct UpsolveRank<0> {};

template <class Value>
void upsolve_show(const Value& value);

template <class Place>
void upsolve_items(Place first, Place end) {
  fputs("[", stderr);
  for (int count = 0; first != end && count < upsolve_most_items; ++first) {
    fputs(count++ > 0 ? ", " : "", stderr);
    upsolve_show(*first);
  }
  fputs(first != end ? ", ...]" : "]", stderr);
}

template <class Value>
void upsolve_as(const Value&, UpsolveRank<0>) {
  fputs("?", stderr);
}
template <class Value>
auto upsolve_as(const Value& value, UpsolveRank<1>) -> decltype(void(value.size())) {
  fprintf(stderr, "(%lld items)", (long long)value.size());
}
template <class Value>
auto upsolve_as(const Value& value, UpsolveRank<2>)
    -> decltype(void(static_cast<long double>(value))) {
  upsolve_real(static_cast<long double>(value));
}
template <class Value>
auto upsolve_as(const Value& value, UpsolveRank<3>)
    -> decltype(void(static_cast<long long>(value % 2))) {
  value < 0 ? upsolve_whole(value) : upsolve_natural(value);
}
template <class Value>
auto upsolve_as(const Value& value, UpsolveRank<4>) -> decltype(void(value.begin())) {
  upsolve_items(value.begin(), value.end());
}
template <class Value>
auto upsolve_as(const Value& value, UpsolveRank<5>) -> decltype(void(value.c_str())) {
  upsolve_text(value.c_str());
}
template <class Value>
auto upsolve_as(const Value& value, UpsolveRank<5>) -> decltype(void(value.second)) {
  fputs("(", stderr);
  upsolve_show(value.first);
  fputs(", ", stderr);
  upsolve_show(value.second);
  fputs(")", stderr);
}
template <class Item, size_t kCount>
void upsolve_as(const Item (&items)[kCount], UpsolveRank<6>) {
  upsolve_items(items, items + kCount);
}
template <size_t kCount>
void upsolve_as(const char (&letters)[kCount], UpsolveRank<7>) {
  upsolve_text(letters);
}

template <class Value>
void upsolve_show(const Value& value) {
  upsolve_as(value, UpsolveRank<7>());
}
template <>
inline void upsolve_show(const char& value) {
  upsolve_letter(value);
}

#else

// Every branch has to compile, so each takes the value only if it is the one that is chosen.
#define UPSOLVE_IF(type, value) _Generic((value), type : (value), default : (type)0)
#define upsolve_show(value) \
  _Generic((value),                                                                  \
      char: upsolve_letter(UPSOLVE_IF(char, value)),                                 \
      char*: upsolve_text(UPSOLVE_IF(char*, value)),                                 \
      _Bool: upsolve_whole(UPSOLVE_IF(_Bool, value)),                                \
      short: upsolve_whole(UPSOLVE_IF(short, value)),                                \
      int: upsolve_whole(UPSOLVE_IF(int, value)),                                    \
      long: upsolve_whole(UPSOLVE_IF(long, value)),                                  \
      long long: upsolve_whole(UPSOLVE_IF(long long, value)),                        \
      unsigned: upsolve_natural(UPSOLVE_IF(unsigned, value)),                        \
      unsigned long: upsolve_natural(UPSOLVE_IF(unsigned long, value)),              \
      unsigned long long: upsolve_natural(UPSOLVE_IF(unsigned long long, value)),    \
      float: upsolve_real(UPSOLVE_IF(float, value)),                                 \
      double: upsolve_real(UPSOLVE_IF(double, value)),                               \
      long double: upsolve_real(UPSOLVE_IF(long double, value)),                     \
      default: (void)fputs("?", stderr))

#endif

#define upsolve_index(value) (fputs("[", stderr), upsolve_show(value), fputs("]", stderr))
#define upsolve_end(value) (fputs("\x1f", stderr), upsolve_show(value), fputs("\x1d", stderr))
