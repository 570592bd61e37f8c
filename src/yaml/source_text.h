#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/text_place.h"
#include "yaml/diagnostic.h"

namespace sponno {

/// Bytes of decoded text, from `begin` up to but not including `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// A file's decoded text, which can say on what line and column a byte is.
class SourceText {
public:
    SourceText() : SourceText("", "") {}
    /// `text` comes from `decode`. `line_offset` is how many lines of the file come before it.
    SourceText(std::string name, std::string text, int line_offset = 0);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] TextPlace place(std::size_t offset) const;

    [[nodiscard]] Diagnostic error(Span span, std::string message, std::string hint = {}) const;
    /// An error that underlines the word at a place which the model has kept.
    [[nodiscard]] Diagnostic error_at(TextPlace place, std::string message, std::string hint = {}) const;

    /// What `read_source` had to assume. Whoever calls that reports these.
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
    void warn(Span span, std::string message, std::string hint);

private:
    [[nodiscard]] std::size_t characters_before(std::size_t offset) const;

    std::string name_;
    std::string text_;
    int line_offset_ = 0;
    std::vector<std::size_t> line_starts_;
    std::vector<std::size_t> characters_before_block_;
    std::vector<Diagnostic> warnings_;
};

/// Decodes a file into `source`. Returns why it cannot be read, if it is too large or is not text.
std::optional<Diagnostic> read_source(SourceText& source, std::string name, std::string_view bytes,
                                      std::size_t max_bytes, int line_offset = 0);

/// Collects what is wrong with one text, so that all of it is shown at once.
class Problems {
public:
    explicit Problems(const SourceText& source) : source_(source) {}

    void error(Span span, std::string message, std::string hint = {});
    void warning(Span span, std::string message, std::string hint = {});
    /// Adds what was found in another file that this one names.
    void add(std::vector<Diagnostic> others);

    [[nodiscard]] const SourceText& source() const { return source_; }
    [[nodiscard]] bool failed() const { return errors_ > 0; }
    [[nodiscard]] std::size_t error_count() const { return errors_; }
    /// Whether there are so many errors already that a costly hint is not worth working out.
    [[nodiscard]] bool many() const { return errors_ >= 50; }
    /// Whether further errors are only counted.
    [[nodiscard]] bool full() const;
    /// Everything collected, once each, in the order of the file.
    [[nodiscard]] std::vector<Diagnostic> take();

private:
    const SourceText& source_;
    std::vector<Diagnostic> own_;
    std::vector<Diagnostic> others_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

}  // namespace sponno
