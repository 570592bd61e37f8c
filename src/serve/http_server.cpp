#include "serve/http_server.h"

#include <httplib.h>
#include <poll.h>

#include "serve/guards.h"

namespace sponno::serve {
namespace {

constexpr const char* loopback = "127.0.0.1";
/// A browser holds up to six connections open in advance, and each holds a thread.
constexpr std::size_t thread_count = 12;
constexpr int patience_ms = 10'000;

/// A connection that gives up only so many bytes, because cpp-httplib puts no bound on a request's head.
class BoundedStream final : public httplib::Stream {
public:
    explicit BoundedStream(socket_t socket) : socket_(socket) {}

    void allow(std::size_t bytes) { allowed_ = bytes; }

    [[nodiscard]] bool is_readable() const override { return next_ < filled_ || ready(POLLIN); }
    [[nodiscard]] bool is_writable() const override { return ready(POLLOUT); }
    [[nodiscard]] socket_t socket() const override { return socket_; }
    void get_remote_ip_and_port(std::string& /*address*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*address*/, int& /*port*/) const override {}

    ssize_t read(char* into, std::size_t size) override {
        if (allowed_ == 0) return 0;
        if (next_ == filled_ && !refill()) return -1;
        const std::size_t count = std::min({size, filled_ - next_, allowed_});
        std::copy_n(buffer_.data() + next_, count, into);
        next_ += count;
        allowed_ -= count;
        return static_cast<ssize_t>(count);
    }

    ssize_t write(const char* bytes, std::size_t size) override {
        answered_ = true;
        return is_writable() ? ::send(socket_, bytes, size, MSG_NOSIGNAL) : -1;
    }

    /// Closing with a refused body unread would reset the connection before the sender could read why.
    void finish() {
        ::shutdown(socket_, SHUT_WR);
        for (std::size_t dropped = 0; answered_ && dropped < 16 * max_body_bytes && refill();) dropped += filled_;
        ::close(socket_);
    }

private:
    [[nodiscard]] bool ready(short event) const {
        pollfd wanted{socket_, event, 0};
        return ::poll(&wanted, 1, patience_ms) > 0;
    }

    bool refill() {
        const ssize_t count = ready(POLLIN) ? ::recv(socket_, buffer_.data(), buffer_.size(), 0) : 0;
        next_ = 0;
        filled_ = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        return filled_ > 0;
    }

    socket_t socket_;
    std::array<char, 16384> buffer_{};
    std::size_t next_ = 0;
    std::size_t filled_ = 0;
    std::size_t allowed_ = max_head_bytes;
    bool answered_ = false;
};

HttpRequest plain_request(const httplib::Request& from) {
    HttpRequest request{from.method, from.path, {}, from.body};
    for (const auto& [written, value] : from.headers) {
        std::string name = written;
        for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        if (const auto [old, fresh] = request.headers.emplace(name, value); !fresh) old->second += ", " + value;
    }
    return request;
}

void set_error(httplib::Response& response, int status, const std::string& message) {
    response.status = status;
    response.set_content("Error: " + message + ".\n", "text/plain; charset=utf-8");
}

/// Returns false if the work threw, in which case the response says why.
bool attempt(httplib::Response& response, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const HttpError& error) {
        set_error(response, error.status(), error.what());
    } catch (const std::exception& error) {
        set_error(response, 500, error.what());
    }
    return false;
}

}  // namespace

class HttpServer::Server final : public httplib::Server {
    /// One request to a connection, so that the unread body of a refused one cannot pass for the next.
    bool process_and_close_socket(socket_t socket) override {
        BoundedStream stream(socket);
        bool closed = false;
        const bool served = process_request(stream, true, closed, [&](httplib::Request& request) {
            stream.allow(max_body_bytes);
            request.headers.erase("Accept-Encoding");  // Brotli would take longer than judging and drawing do.
            request.ranges.clear();
        });
        stream.finish();
        return served;
    }
};

HttpServer::HttpServer(std::function<HttpResponse(const HttpRequest&)> handler) : server_(std::make_unique<Server>()) {
    using Routed = httplib::Server::HandlerResponse;
    server_->new_task_queue = [] { return new httplib::ThreadPool(thread_count); };
    server_->set_tcp_nodelay(true);
    // The library's default, SO_REUSEPORT, would let a second server share the port in silence.
    server_->set_socket_options([](socket_t socket) {
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server_->set_default_headers(
        {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}, {"X-Frame-Options", "SAMEORIGIN"}});

    server_->set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        return attempt(response, [&] { admit(plain_request(request)); }) ? Routed::Unhandled : Routed::Handled;
    });
    const auto answer = [handler = std::move(handler)](const httplib::Request& request, httplib::Response& response) {
        attempt(response, [&] {
            const HttpResponse made = handler(plain_request(request));
            response.status = made.status;
            response.set_content(made.body, made.type);
            for (const auto& [name, value] : made.headers) response.set_header(name, value);
        });
    };
    server_->Get(".*", answer);
    server_->Post(".*", answer);
    server_->set_error_handler(httplib::Server::Handler([](const httplib::Request&, httplib::Response& response) {
        if (response.body.empty())
            set_error(response, response.status, "the request is malformed, or its head too long");
    }));
}

HttpServer::~HttpServer() = default;

int HttpServer::bind(int port) {
    if (port == 0) return std::max(server_->bind_to_any_port(loopback), 0);
    return server_->bind_to_port(loopback, port) ? port : 0;
}

void HttpServer::run() { server_->listen_after_bind(); }

}  // namespace sponno::serve
