#include "serve/http_server.h"

#include <httplib.h>

#include <algorithm>
#include <cctype>

#include "serve/guards.h"

namespace sponno::serve {
namespace {

constexpr const char* loopback = "127.0.0.1";
/// A browser holds up to six connections open in advance, and each holds a thread.
constexpr std::size_t thread_count = 12;
constexpr time_t patience_seconds = 10;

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

void check_head(const httplib::Request& request) {
    std::size_t size = request.target.size();
    for (const auto& [name, value] : request.headers) size += name.size() + value.size();
    if (size > max_head_bytes) throw HttpError(HttpError::bad_request, "the request's head is too long");
}

/// Refuses a request by its head, before its body is read.
httplib::Server::HandlerResponse screen(const httplib::Request& request, httplib::Response& response) {
    using Routed = httplib::Server::HandlerResponse;
    // Every answer is whole and plain: Brotli would take longer than judging and drawing do. The library has no
    // setting for that, but looks at these two once the handler is done.
    auto& wishes = const_cast<httplib::Request&>(request);
    wishes.headers.erase("Accept-Encoding");
    wishes.ranges.clear();

    const bool admitted = attempt(response, [&] {
        check_head(request);
        admit(plain_request(request));
    });
    // The library refuses a body that is too large itself, after skipping it, so the sender is there to be told why.
    const bool skipped = response.status == HttpError::too_large && !request.has_header("Transfer-Encoding");
    return admitted || skipped ? Routed::Unhandled : Routed::Handled;
}

}  // namespace

class HttpServer::Server final : public httplib::Server {};

HttpServer::HttpServer(std::function<HttpResponse(const HttpRequest&)> handler) : server_(std::make_unique<Server>()) {
    server_->new_task_queue = [] { return new httplib::ThreadPool(thread_count); };
    server_->set_tcp_nodelay(true);
    // One request to a connection, so that the unread body of a refused one cannot pass for the next.
    server_->set_keep_alive_max_count(1);
    server_->set_keep_alive_timeout(patience_seconds);
    server_->set_read_timeout(patience_seconds);
    server_->set_write_timeout(patience_seconds);
    server_->set_payload_max_length(max_body_bytes);
    // The library's default, SO_REUSEPORT, would let a second server share the port in silence.
    server_->set_socket_options([](socket_t socket) {
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server_->set_default_headers(
        {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}, {"X-Frame-Options", "SAMEORIGIN"}});

    server_->set_pre_routing_handler(screen);
    const auto answer = [handler = std::move(handler)](const httplib::Request& request, httplib::Response& response) {
        attempt(response, [&] {
            const HttpRequest plain = plain_request(request);
            admit(plain);  // For whatever `screen` left to the library, and the library let by.
            const HttpResponse made = handler(plain);
            response.status = made.status;
            response.set_content(made.body, made.type);
            for (const auto& [name, value] : made.headers) response.set_header(name, value);
        });
    };
    server_->Get(".*", answer);
    server_->Post(".*", answer);
    server_->set_error_handler(httplib::Server::Handler([](const httplib::Request&, httplib::Response& response) {
        if (!response.body.empty()) return;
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
