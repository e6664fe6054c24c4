#include "language/crash.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "text/message.hpp"

namespace upsolve::language {
namespace {

// "LINE DESCRIPTION". The reports are of versions and languages that a machine may not have.
std::string read(Syntax syntax, const std::string& extension, std::string_view errors) {
  const LanguageEntry language{.id = "", .name = "", .extensions = {extension}, .syntax = syntax};
  const std::optional<Crash> crash = crash_in(errors, SourceFile("/dev/null", language));
  return crash ? text::format("{} {}", crash->line.value_or(0), crash->description()) : "none";
}

TEST(Crash, OfRustInEachWording) {
  for (const char* report : {"thread 'main' panicked at 'oh', main.rs:4:5\n",
                             "thread 'main' panicked at main.rs:4:5:\noh\n",
                             "thread 'main' (2) panicked at main.rs:4:5:\noh\n"}) {
    EXPECT_EQ(read(Syntax::rust, "rs", report), "4 panic: oh");
  }
}

TEST(Crash, OfPythonIsTheLastOfAChain) {
  EXPECT_EQ(read(Syntax::python, "py", R"(Traceback (most recent call last):
  File "/program/main.py", line 2, in <module>
KeyError: 1

Traceback (most recent call last):
  File "/program/main.py", line 9, in <module>
  File "/program/main.py", line 4, in f
  File "/usr/lib/python3/domain.py", line 70, in g
ValueError: a: b
)"),
            "4 ValueError: a: b");
}

TEST(Crash, OfJavaIsItsCause) {
  EXPECT_EQ(read(Syntax::java, "java", R"(Exception in thread "main" java.lang.RuntimeException
  at Main.main(Main.java:9)
Caused by: java.lang.ArithmeticException: / by zero
  at Main.f(Main.java:3)
)"),
            "3 java.lang.ArithmeticException: / by zero");
}

TEST(Crash, OfGo) {
  EXPECT_EQ(read(Syntax::go, "go", "panic: oh\n\ngoroutine 1:\nmain.f()\n\tmain.go:7 +0x1d\n"),
            "7 panic: oh");
  EXPECT_EQ(read(Syntax::go, "go", "fatal error: runtime: out of memory\n"), "0 out of memory");
}

TEST(Crash, OfJavaScriptWithAMessageOfSeveralLines) {
  EXPECT_EQ(read(Syntax::javascript, "js", "Error: a\nb\n    at f (/program/main.js:2:1)\n"),
            "2 Error: a");
}

TEST(Crash, IsNotReadIntoChatter) {
  for (std::size_t syntax = 0; syntax < kSyntaxNames.size(); ++syntax) {
    for (const char* chatter : {"", "\n", "Error: 0.5\ndone", "  File \""}) {
      EXPECT_EQ(read(static_cast<Syntax>(syntax), "x", chatter), "none");
    }
  }
}

}  // namespace
}  // namespace upsolve::language
