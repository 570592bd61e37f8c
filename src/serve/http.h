#pragma once

#include <map>
#include <string>

#include "serve/http_error.h"

namespace sponno::serve {

struct HttpRequest {
    std::string method;
    std::string path;                            ///< Decoded, and without the query.
    std::map<std::string, std::string> headers;  ///< By their names in lower case. Repeats are joined by commas.
    std::string body;

    [[nodiscard]] std::string header(const std::string& name) const {
        const auto found = headers.find(name);
        return found == headers.end() ? "" : found->second;
    }
};

struct HttpResponse {
    int status = 200;
    std::string type;
    std::string body;
    std::map<std::string, std::string> headers;
};

}  // namespace sponno::serve
