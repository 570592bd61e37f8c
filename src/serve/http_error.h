#pragma once

#include <stdexcept>
#include <string>

namespace sponno::serve {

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
