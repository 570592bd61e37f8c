#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace sponno {

/// Something cannot be drawn. The message is a sentence for the user, and names no scene or page: the caller adds that.
class DrawingError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// No installed font on our list has a character. The message names it, and a package that may.
class MissingCharacter : public DrawingError {
public:
    MissingCharacter(const std::string& message, std::string character)
        : DrawingError(message), character_(std::move(character)) {}

    /// In UTF-8, so that the caller can find its place in the source.
    [[nodiscard]] const std::string& character() const { return character_; }

private:
    std::string character_;
};

}  // namespace sponno
