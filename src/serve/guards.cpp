#include "serve/guards.h"

#include <charconv>

#include "yaml/suggest.h"

namespace sponno::serve {
namespace {

/// Any other name may be one that a web site has pointed at 127.0.0.1. The port is not checked, because a tunnel may
/// have changed it.
bool is_this_computer(std::string_view host) {
    const std::size_t colon = std::min(host.find(':'), host.size());
    const std::string_view name = host.substr(0, colon);
    return (name == "127.0.0.1" || same_word(name, "localhost")) &&
           host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
}

void check_sender(const HttpRequest& request) {
    const std::string host = request.header("host");
    if (!is_this_computer(host)) {
        throw HttpError(HttpError::forbidden, "the Host is not this computer: use the address that sponno printed");
    }
    if (request.headers.contains("origin") && request.header("origin") != "http://" + host) {
        throw HttpError(HttpError::forbidden,
                        "the Origin is another site: only sponno's own pages may use this server");
    }
    // A picture or a script that another site includes is fetched with no Origin. A link from one is harmless.
    if (request.header("sec-fetch-site").ends_with("-site") && request.header("sec-fetch-dest") != "document") {
        throw HttpError(HttpError::forbidden, "another site may not include this server's files");
    }
}

void check_body(const HttpRequest& request) {
    const std::string length = request.header("content-length");
    std::size_t size = 0;
    const auto [end, error] = std::from_chars(length.data(), length.data() + length.size(), size);
    if (error == std::errc::result_out_of_range || size > max_body_bytes) {
        throw HttpError(HttpError::too_large, "the request is too large: the limit is 4 MiB");
    }
    if (length.empty() || end != length.data() + length.size() || request.headers.contains("transfer-encoding")) {
        throw HttpError(HttpError::length_required, "the request needs a Content-Length, and may not come in chunks");
    }
    // No form can send JSON, and a compressed body could swell past the limit.
    if (!request.header("content-type").starts_with("application/json") ||
        request.headers.contains("content-encoding")) {
        throw HttpError(HttpError::wrong_type, "the request must be application/json, and not compressed");
    }
}

}  // namespace

void admit(const HttpRequest& request) {
    check_sender(request);
    if (request.method == "POST") return check_body(request);
    if (request.method != "GET" && request.method != "HEAD") {
        throw HttpError(HttpError::wrong_method, "only GET, HEAD and POST are served");
    }
}

}  // namespace sponno::serve
