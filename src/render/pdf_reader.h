#pragma once

#include <optional>
#include <string_view>
#include <vector>

// For this folder only.
namespace sponno {

/// Reads the plain kind of PDF that Cairo writes at version 1.4, and that we write: one cross-reference table, one
/// level of pages, no object streams. Anything else throws `DrawingError`. The bytes must outlive it.
class PdfReader {
public:
    struct Object {
        std::string_view value;   ///< Usually a dictionary.
        std::string_view stream;  ///< From `stream` to `endstream`, or empty.
    };

    explicit PdfReader(std::string_view bytes);

    [[nodiscard]] const Object& object(std::size_t number) const;
    [[nodiscard]] std::size_t object_count() const { return objects_.size(); }
    [[nodiscard]] std::string_view catalog() const { return object(catalog_).value; }
    /// The numbers of the pages' objects, in order.
    [[nodiscard]] const std::vector<std::size_t>& pages() const { return pages_; }

    /// The number of the object that `key` refers to in a dictionary.
    static std::optional<std::size_t> reference(std::string_view dictionary, std::string_view key);
    static std::size_t required_reference(std::string_view dictionary, std::string_view key);
    /// What follows `key` in a dictionary, between two brackets.
    static std::string_view bracketed(std::string_view dictionary, std::string_view key, char open, char close);
    /// Removes and returns the whole number at the start of `text`, after any white space.
    static std::size_t take_number(std::string_view& text);

private:
    std::vector<Object> objects_;
    std::size_t catalog_ = 0;
    std::vector<std::size_t> pages_;
};

}  // namespace sponno
