#include "sandbox/channel.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>

#include "sandbox/process.hpp"
#include "text/descriptor.hpp"
#include "text/strings.hpp"

namespace upsolve::sandbox {
namespace {

constexpr std::string_view kStop = "!";
using Streams = std::array<int, 3>;

// A message with room for the three standard streams.
struct SocketMessage {
  explicit SocketMessage(std::string& bytes) : part{bytes.data(), bytes.size()} {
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

void Channel::send_packet(std::string bytes, std::span<const int> descriptors) const {
  SocketMessage message(bytes);
  cmsghdr* const rights = CMSG_FIRSTHDR(&message.header);
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
  std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
  message.header.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
  if (sendmsg(descriptor(), &message.header, MSG_NOSIGNAL) < 0) shutdown(descriptor(), SHUT_RDWR);
}

void Channel::send(const Job& job, Streams standard_streams) const {
  send_packet(encode(job), standard_streams);
}

void Channel::send(const FileUse& names, const Descriptor& written) const {
  const int number = written.number();
  send_packet(names.input + '\0' + names.output + '\0', {&number, number < 0 ? 0U : 1U});
}

void Channel::send_stop() const { ::send(descriptor(), kStop.data(), kStop.size(), MSG_NOSIGNAL); }

void Channel::send(const Record& record) const {
  ::send(descriptor(), &record, sizeof record, MSG_NOSIGNAL);
}

std::optional<Channel::Packet> Channel::receive_packet() const {
  const ssize_t size = text::when_ready(
      descriptor(), POLLIN, [&] { return recv(descriptor(), nullptr, 0, MSG_PEEK | MSG_TRUNC); });
  if (size <= 0) return std::nullopt;
  Packet packet{std::string(size, '\0'), {}};
  SocketMessage message(packet.bytes);
  if (recvmsg(descriptor(), &message.header, MSG_CMSG_CLOEXEC) != size) return std::nullopt;
  if (const cmsghdr* const rights = CMSG_FIRSTHDR(&message.header)) {
    std::vector<int> numbers((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(numbers.data(), CMSG_DATA(rights), numbers.size() * sizeof(int));
    for (const int number : numbers) packet.descriptors.emplace_back(number);
  }
  return packet;
}

std::optional<JobRequest> Channel::receive_request() const {
  std::optional<Packet> packet = receive_packet();
  if (!packet) return std::nullopt;
  if (packet->descriptors.empty()) return JobRequest{};
  JobRequest request{decode(packet->bytes), {}};
  std::ranges::move(packet->descriptors, request.standard_streams.begin());
  return request;
}

FileUse Channel::receive_file_use(std::size_t most_bytes) const {
  std::optional<Packet> packet = receive_packet();
  if (!packet) return {};
  FileUse files{.input = std::string(text::before(packet->bytes, {"\0", 1}))};
  files.output = &packet->bytes[files.input.size() + 1];
  for (Descriptor& file : packet->descriptors) {
    while (files.written.size() <= most_bytes && read_some(file, files.written)) {
    }
  }
  return files;
}

std::optional<Record> Channel::receive_record() const {
  Record record;
  const ssize_t size = text::when_ready(
      descriptor(), POLLIN, [&] { return recv(descriptor(), &record, sizeof record, 0); });
  return size == sizeof record ? std::optional(record) : std::nullopt;
}

}  // namespace upsolve::sandbox
