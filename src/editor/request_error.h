#pragma once

#include <stdexcept>

namespace sponno::editor {

/// A request that is not of the form that the editor's page sends. The message says which part.
class BadRequest : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A request that cannot be met for this scene, such as an edit that cannot be made. The message is for the user.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace sponno::editor
