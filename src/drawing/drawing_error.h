#pragma once

#include <stdexcept>

namespace sponno {

/// Something cannot be drawn. The message is a sentence for the user, and names no scene or page: the caller adds that.
class DrawingError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// No installed font on our list has a character. The message names it, and a package that may.
class MissingCharacter : public DrawingError {
public:
    using DrawingError::DrawingError;
};

}  // namespace sponno
