#pragma once

#include <map>
#include <stdexcept>
#include <string>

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

/// A request that cannot be met. The message is for the user.
class HttpError : public std::runtime_error {
public:
    enum Status {
        bad_request = 400,
        forbidden = 403,
        not_found = 404,
        wrong_method = 405,
        conflict = 409,
        length_required = 411,
        too_large = 413,
        wrong_type = 415,
        unusable = 422,
    };

    HttpError(Status status, const std::string& message) : std::runtime_error(message), status_(status) {}
    [[nodiscard]] Status status() const { return status_; }

private:
    Status status_;
};

}  // namespace sponno::serve
