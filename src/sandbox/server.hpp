// A job that is started once, and then takes one input after another.
//
// Its standard input and output are files, which upsolve fills and empties. Its standard error is a
// socket, on which it gets a Call for each input and sends back a Reply. Its first reply is
// unasked.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sandbox/job.hpp"

namespace upsolve::sandbox {

// For the program to count what it likes in. They start from 0 with each input.
using Counters = std::array<std::uint32_t, 512>;

// The arguments, each followed by a 0, and then more zeroes.
using Call = std::array<char, 1024>;

struct Reply {
  static constexpr std::int32_t kReady = 7777;

  // The exit status, or a negative number for a signal.
  std::int32_t status = kReady;
  Counters counters{};
};

struct Served {
  int status = 0;
  std::string output{};
  double wall_seconds = 0;
  Counters counters{};
};

class Server {
 public:
  virtual ~Server() = default;

  // Nothing if it has ended, broken a limit, or not answered in so many seconds. It is then of no
  // more use. There are as many `arguments` as its job has at its end. Throws Cancelled.
  virtual std::optional<Served> serve(std::string_view input, const Words& arguments,
                                      double seconds) = 0;
};

}  // namespace upsolve::sandbox
