#pragma once

#include <functional>
#include <memory>

#include "serve/http.h"

namespace sponno::serve {

/// Takes requests on the loopback address, and hands on those that `admit` lets in.
class HttpServer {
public:
    /// The handler is called from many threads. Whatever it throws becomes an error response.
    explicit HttpServer(std::function<HttpResponse(const HttpRequest&)> handler);
    ~HttpServer();

    /// Port 0 picks a free one. Returns the port, or 0 if it cannot be had.
    int bind(int port);
    /// Serves until the program is ended.
    void run();

private:
    class Server;
    std::unique_ptr<Server> server_;
};

}  // namespace sponno::serve
