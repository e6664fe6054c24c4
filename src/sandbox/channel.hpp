// The socket between upsolve and a supervisor. Both are the same program, so structs go as bytes.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "sandbox/job.hpp"
#include "sandbox/system.hpp"

namespace upsolve::sandbox {

struct JobRequest {
  // Without arguments, it means "stop the job that is running, if there is one".
  Job job;
  std::array<Descriptor, 3> standard_streams;
};

class Channel {
 public:
  explicit Channel(Descriptor socket = {}) : socket_(std::move(socket)) {}
  static std::pair<Channel, Channel> connected_pair();

  [[nodiscard]] int descriptor() const { return socket_.number(); }

  // A failure to send shows as the end of the channel, at the next receive.
  void send(const Job& job, std::array<int, 3> standard_streams) const;
  void send_stop() const;
  void send(const Record& record) const;
  // `written` may be none.
  void send(const FileUse& names, const Descriptor& written) const;

  // Nothing once the other side has gone.
  [[nodiscard]] std::optional<JobRequest> receive_request() const;
  [[nodiscard]] std::optional<Record> receive_record() const;
  // It reads a little more than `most_bytes` of what was written, if there is more.
  [[nodiscard]] FileUse receive_file_use(std::size_t most_bytes) const;

 private:
  struct Packet {
    std::string bytes;
    std::vector<Descriptor> descriptors;
  };

  void send_packet(std::string bytes, std::span<const int> descriptors) const;
  [[nodiscard]] std::optional<Packet> receive_packet() const;

  Descriptor socket_;
};

}  // namespace upsolve::sandbox
