#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmath>

#include "sandbox/supervised.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::sandbox {
namespace {

constexpr double kSecondsToStart = 10;

Descriptor file_in_memory() {
  return Descriptor(checked(memfd_create("served", MFD_CLOEXEC), "memfd_create"));
}

void empty_file(const Descriptor& file) {
  checked(ftruncate(file.number(), 0), "ftruncate");
  lseek(file.number(), 0, SEEK_SET);
}

}  // namespace

class SupervisedServer final : public Server {
 public:
  SupervisedServer(SupervisedSandbox& sandbox, Job job)
      : sandbox_(sandbox), most_output_(job.limits.output_bytes) {
    const std::string input_name = text::format("/proc/self/fd/{}", input_.number());
    reader_ = Descriptor(checked(open(input_name.c_str(), O_RDONLY | O_CLOEXEC), "open"));
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
    socket_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    // Each input has its own time. The other limits hold for all of them together.
    job.limits.cpu_seconds = 1e6;
    job.limits.is_live = true;
    job.limits.census_milliseconds = 50;
    sandbox.begin(std::move(job), {reader_.number(), output_.number(), far_end.number()});
  }
  SupervisedServer(const SupervisedServer&) = delete;
  SupervisedServer& operator=(const SupervisedServer&) = delete;

  ~SupervisedServer() override {
    sandbox_.stop();
    const std::optional<Record> record = sandbox_.channel_.receive_record();
    if (record && record->has_used_files) static_cast<void>(sandbox_.channel_.receive_file_use(0));
  }

  bool is_ready() {
    const std::optional<Reply> greeting = next_reply(kSecondsToStart);
    return greeting && greeting->status == Reply::kReady;
  }

  std::optional<Served> serve(std::string_view input, const Words& arguments,
                              double seconds) override {
    Call call{};
    const std::string words = text::joined(arguments, {"\0", 1});
    if (words.size() + 2 > call.size()) return std::nullopt;
    words.copy(call.data(), words.size());
    empty_file(input_);
    empty_file(output_);
    text::write_to_descriptor(input_.number(), input);
    lseek(reader_.number(), 0, SEEK_SET);

    const Stopwatch clock;
    send(socket_.number(), call.data(), call.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    const std::optional<Reply> reply = next_reply(seconds);
    const off_t size = lseek(output_.number(), 0, SEEK_END);
    if (!reply || size > most_output_) return std::nullopt;
    Served served{reply->status, std::string(size, '\0'), clock.seconds(), reply->counters};
    if (pread(output_.number(), served.output.data(), size, 0) != size) return std::nullopt;
    return served;
  }

 private:
  std::optional<Reply> next_reply(double seconds) {
    std::array<pollfd, 1> waited{{{socket_.number(), POLLIN, 0}}};
    Reply reply;
    const bool has_come =
        sandbox_.poller_.wait_for(waited, static_cast<int>(std::ceil(1e3 * seconds))) &&
        recv(socket_.number(), &reply, sizeof reply, MSG_DONTWAIT) == sizeof reply;
    return has_come ? std::optional(reply) : std::nullopt;
  }

  SupervisedSandbox& sandbox_;
  std::int64_t most_output_;
  Descriptor input_ = file_in_memory();
  Descriptor output_ = file_in_memory();
  // The job's own view of the input.
  Descriptor reader_;
  Descriptor socket_;
};

std::unique_ptr<Server> SupervisedSandbox::start_server(const Job& job) {
  auto server = std::make_unique<SupervisedServer>(*this, job);
  return server->is_ready() ? std::move(server) : nullptr;
}

}  // namespace upsolve::sandbox
