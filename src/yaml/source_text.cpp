#include "yaml/source_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "yaml/decode.h"

namespace sponno {
namespace {

/// Bytes between the stored counts of characters, which keep a column quick to find on a very long line.
constexpr std::size_t block_size = 256;
/// Characters of a long line that are quoted, and how many of them come before the fault.
constexpr std::size_t quoted_length = 160;
constexpr std::size_t quoted_before = 60;
/// More diagnostics than anyone reads. The rest are counted.
constexpr std::size_t most_kept = 1000;

}  // namespace

SourceText::SourceText(std::string name, std::string text, int line_offset)
    : name_(std::move(name)), text_(std::move(text)), line_offset_(line_offset), line_starts_{0} {
    for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
        line_starts_.push_back(at + 1);
    }
    std::size_t characters = 0;
    for (std::size_t at = 0; at <= text_.size(); at += block_size) {
        characters_before_block_.push_back(characters);
        characters += character_count(std::string_view(text_).substr(at, block_size));
    }
}

std::size_t SourceText::characters_before(std::size_t offset) const {
    const std::size_t block = offset / block_size;
    return characters_before_block_[block] +
           character_count(std::string_view(text_).substr(block * block_size, offset % block_size));
}

TextPlace SourceText::place(std::size_t offset) const {
    offset = std::min(offset, text_.size());
    const auto next_line = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
    return {static_cast<int>(next_line - line_starts_.begin()) + line_offset_,
            static_cast<int>(characters_before(offset) - characters_before(*(next_line - 1))) + 1};
}

Diagnostic SourceText::error(Span span, std::string message, std::string hint) const {
    const std::string_view text = text_;
    const std::size_t begin = std::min(span.begin, text.size());
    const TextPlace at = place(begin);
    const auto line = static_cast<std::size_t>(at.line - line_offset_);
    const std::size_t line_end = line < line_starts_.size() ? line_starts_[line] - 1 : text.size();

    std::size_t from = line_starts_[line - 1];
    if (characters_before(line_end) - characters_before(from) > quoted_length && begin - from > quoted_before) {
        from = begin - quoted_before;
        from += first_characters(text.substr(from), 0).size();
    }
    const std::string_view quoted = first_characters(text.substr(from, line_end - from), quoted_length);
    const std::size_t end = std::max(begin, std::min(span.end, from + quoted.size()));
    return {.file = name_,
            .line = at.line,
            .column = at.column,
            .width = static_cast<int>(std::max<std::size_t>(characters_before(end) - characters_before(begin), 1)),
            .message = std::move(message),
            .hint = std::move(hint),
            .quoted = std::string(quoted),
            .quoted_column = place(from).column};
}

Diagnostic SourceText::error_at(TextPlace place, std::string message, std::string hint) const {
    const int line = place.line - line_offset_;
    if (line < 1 || static_cast<std::size_t>(line) > line_starts_.size()) {
        return {name_, place.line, place.column, 0, Severity::error, std::move(message), std::move(hint)};
    }
    const std::size_t start = line_starts_[static_cast<std::size_t>(line - 1)];
    const std::string_view whole_line = std::string_view(text_).substr(start, text_.find('\n', start) - start);
    const std::size_t begin =
        start + first_characters(whole_line, static_cast<std::size_t>(std::max(place.column - 1, 0))).size();
    return error({begin, std::min(text_.find_first_of(" \n:,]}", begin), text_.size())}, std::move(message),
                 std::move(hint));
}

void SourceText::warn(Span span, std::string message, std::string hint) {
    warnings_.push_back(error(span, std::move(message), std::move(hint)));
    warnings_.back().severity = Severity::warning;
}

std::optional<Diagnostic> read_source(SourceText& source, std::string name, std::string_view bytes,
                                      std::size_t max_bytes, int line_offset) {
    if (bytes.size() > max_bytes) {
        source = SourceText(std::move(name), "", line_offset);
        return source.error({}, fmt::format("the file is too large: the limit is {} MiB", max_bytes >> 20));
    }
    Decoded decoded = decode(bytes);
    const std::size_t end = decoded.text.size();
    source = SourceText(std::move(name), std::move(decoded.text), line_offset);
    if (const auto at = decoded.assumed_at) {
        source.warn({*at, *at},
                    "this file is not UTF-8, so it is read as Windows-1252, which may give the wrong letters",
                    "save it as UTF-8 text");
    }
    if (decoded.problem.empty()) return std::nullopt;
    return source.error({end, end}, std::move(decoded.problem));
}

bool Problems::full() const { return errors_ >= most_kept; }

void Problems::error(Span span, std::string message, std::string hint) {
    if (++errors_ <= most_kept) own_.push_back(source_.error(span, std::move(message), std::move(hint)));
}

void Problems::warning(Span span, std::string message, std::string hint) {
    if (++warnings_ > most_kept) return;
    own_.push_back(source_.error(span, std::move(message), std::move(hint)));
    own_.back().severity = Severity::warning;
}

void Problems::add(std::vector<Diagnostic> others) {
    for (Diagnostic& other : others) {
        if (++(other.severity == Severity::error ? errors_ : warnings_) <= most_kept) {
            others_.push_back(std::move(other));
        }
    }
}

std::vector<Diagnostic> Problems::take() {
    // A fault under an anchor is met again at each alias.
    std::map<std::tuple<int, int, std::string>, Diagnostic*> in_order;
    for (Diagnostic& each : own_) in_order.try_emplace({each.line, each.column, each.message}, &each);
    std::vector<Diagnostic> all;
    all.swap(others_);
    for (const auto& [key, each] : in_order) all.push_back(std::move(*each));
    own_.clear();
    if (errors_ > most_kept) {
        all.push_back({.file = source_.name(), .message = fmt::format("{} more errors", errors_ - most_kept)});
    }
    return all;
}

}  // namespace sponno
