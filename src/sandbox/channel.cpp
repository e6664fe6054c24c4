#include "sandbox/channel.hpp"

#include <sys/socket.h>

#include <cstring>
#include <string>
#include <string_view>

#include "text/descriptor.hpp"

namespace upsolve::sandbox {
namespace {

constexpr std::string_view kStop = "!";
using Streams = std::array<int, 3>;

// A message with room for the three standard streams.
struct Envelope {
  explicit Envelope(std::string& bytes) : part{bytes.data(), bytes.size()} {
    header.msg_iov = &part;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = control.size();
  }

  iovec part;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Streams))> control{};
  msghdr header{};
};

template <class AnyJob>
auto lists_of(AnyJob& job) {
  return std::array{&job.arguments, &job.environment, &job.input_names, &job.output_names};
}

// The limits, the folder, and then each word behind the number of its list; all end in a 0.
std::string encode(const Job& job) {
  std::string bytes(reinterpret_cast<const char*>(&job.limits), sizeof job.limits);
  bytes.append(job.folder).push_back('\0');
  for (char number = 0; const Words* list : lists_of(job)) {
    for (const std::string& word : *list) {
      bytes.append(1, number).append(word, 0, word.find('\0')).push_back('\0');
    }
    ++number;
  }
  return bytes;
}

Job decode(const std::string& bytes) {
  Job job;
  std::memcpy(&job.limits, bytes.data(), sizeof job.limits);
  job.folder = &bytes[sizeof job.limits];
  for (std::size_t at = sizeof job.limits + job.folder.size() + 1; at < bytes.size();) {
    at += lists_of(job).at(bytes[at])->emplace_back(&bytes[at + 1]).size() + 2;
  }
  return job;
}

}  // namespace

std::pair<Channel, Channel> Channel::connected_pair() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  return {Channel(Descriptor(ends[0])), Channel(Descriptor(ends[1]))};
}

void Channel::send(const Job& job, Streams standard_streams) const {
  std::string bytes = encode(job);
  Envelope envelope(bytes);
  cmsghdr* const rights = CMSG_FIRSTHDR(&envelope.header);
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  rights->cmsg_len = CMSG_LEN(sizeof standard_streams);
  std::memcpy(CMSG_DATA(rights), standard_streams.data(), sizeof standard_streams);
  if (sendmsg(descriptor(), &envelope.header, MSG_NOSIGNAL) < 0) shutdown(descriptor(), SHUT_RDWR);
}

void Channel::send_stop() const { ::send(descriptor(), kStop.data(), kStop.size(), MSG_NOSIGNAL); }

void Channel::send(const Record& record) const {
  ::send(descriptor(), &record, sizeof record, MSG_NOSIGNAL);
}

std::optional<Order> Channel::receive_order() const {
  const ssize_t size = text::when_ready(
      descriptor(), POLLIN, [&] { return recv(descriptor(), nullptr, 0, MSG_PEEK | MSG_TRUNC); });
  if (size <= 0) return std::nullopt;
  std::string bytes(size, '\0');
  Envelope envelope(bytes);
  if (recvmsg(descriptor(), &envelope.header, MSG_CMSG_CLOEXEC) != size) return std::nullopt;
  const cmsghdr* const rights = CMSG_FIRSTHDR(&envelope.header);
  if (rights == nullptr) return Order{};
  Streams streams{};
  std::memcpy(streams.data(), CMSG_DATA(rights), sizeof streams);
  return Order{decode(bytes),
               {Descriptor(streams[0]), Descriptor(streams[1]), Descriptor(streams[2])}};
}

std::optional<Record> Channel::receive_record() const {
  Record record;
  const ssize_t size = text::when_ready(
      descriptor(), POLLIN, [&] { return recv(descriptor(), &record, sizeof record, 0); });
  return size == sizeof record ? std::optional(record) : std::nullopt;
}

}  // namespace upsolve::sandbox
