#pragma once

#include <string>
#include <string_view>

namespace sponno {

/// Sixteen hexadecimal digits that change when the bytes do. They are no defence against a forger.
std::string digest_of(std::string_view bytes);

/// The digest of a user's text, however it was saved: git may change line endings from one checkout to the next.
std::string digest_of_text(std::string_view bytes);

/// Changes with any figure or word of an edition that is compiled in.
std::string digest_of_builtin_editions();

/// The digest of several texts, which tells ("ab", "c") from ("a", "bc").
class Digest {
public:
    Digest& operator<<(std::string_view text) {
        parts_.append(std::to_string(text.size())).append(":").append(text);
        return *this;
    }
    [[nodiscard]] std::string text() const { return digest_of(parts_); }

private:
    std::string parts_;
};

}  // namespace sponno
