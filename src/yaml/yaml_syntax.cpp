#include "yaml/yaml_syntax.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace sponno {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view use_quotes = "put the whole text in double quotes";

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\n'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool blank_at(std::string_view text, std::size_t at) { return at >= text.size() || is_blank(text[at]); }
bool is_one_of(char c, std::string_view set) { return set.find(c) != npos; }
std::size_t line_end(std::string_view text, std::size_t at) { return std::min(text.find('\n', at), text.size()); }
std::size_t line_start(std::string_view text, std::size_t at) { return at == 0 ? 0 : text.rfind('\n', at - 1) + 1; }

std::size_t indent_at(std::string_view text, std::size_t start) {
    return std::min(text.find_first_not_of(" \t", start), text.size()) - start;
}

bool looks_like_an_entry(std::string_view line) {
    const std::size_t word_end = line.find_first_of(" :");
    return line.starts_with("- ") || (word_end != npos && line[word_end] == ':' && blank_at(line, word_end + 1));
}

/// Goes through the text roughly as YAML would, noting the slips that people make. It is only asked about text that
/// has failed to parse, so a wrong guess costs no more than a poor hint.
class SlipFinder {
public:
    SlipFinder(std::string_view text, std::size_t failed_at) : text_(text), limit_(line_end(text, failed_at)) {}

    std::optional<SyntaxFault> find() {
        while (at_ < text_.size() && !found_ && (at_ <= limit_ || !open_.empty())) step();
        if (!found_ && !open_.empty()) unclosed(open_.back());
        return found_;
    }

private:
    void report(Span span, std::string message, std::string_view hint) {
        if (!found_ && span.begin <= limit_) found_ = SyntaxFault{span, std::move(message), std::string(hint)};
    }

    void unclosed(std::size_t open) {
        report({open, open + 1}, fmt::format("this \"{}\" is not closed", text_[open]),
               text_[open] == '[' ? "add the missing \"]\"" : "add the missing \"}\"");
    }

    void step() {
        const char c = text_[at_];
        if (open_.empty() && (at_ == 0 || text_[at_ - 1] == '\n')) begin_line();
        if (is_blank(c)) {
            ++at_;
        } else if (c == '#') {
            at_ = line_end(text_, at_);
        } else if (c == '"' || c == '\'') {
            quoted();
        } else if (c == '[' || c == '{') {
            if (text_.substr(at_, 2) == "{{") placeholder(at_);
            open_.push_back(at_++);
        } else if (c == ']' || c == '}') {
            close();
        } else if (c == ',' || (is_one_of(c, ":-") && blank_at(text_, at_ + 1))) {
            if (c == ':' && open_.empty() && ++colons_ > 1) {
                report({at_, at_ + 1}, "a second \":\" on one line",
                       "if it is part of a text, put that in double quotes");
            }
            ++at_;
        } else if (is_one_of(c, "|>") && open_.empty()) {
            skip_block_text();
        } else if (is_one_of(c, "&*!")) {
            at_ = std::min(text_.find_first_of(" \t\n,]}", at_), text_.size());
        } else {
            plain();
        }
    }

    void begin_line() {
        colons_ = 0;
        line_ = at_;
        const std::size_t indent = indent_at(text_, at_);
        const std::size_t tab = text_.substr(at_, indent).find('\t');
        if (tab != npos && !blank_at(text_, at_ + indent) && text_[at_ + indent] != '#') {
            report({at_ + tab, at_ + tab + 1}, "indent with spaces, not tabs", "put two spaces in place of each tab");
        }
        const std::size_t first = at_ + indent;
        const std::string_view line = text_.substr(first, line_end(text_, first) - first);
        if (line.empty() || line[0] == '#') return;
        if (line.starts_with("```"))
            report({first, first + 3}, "this fence belongs to a Markdown page, not to YAML",
                   "remove it and its partner");
        if (line.size() > 1 && line[0] == '-' && is_letter(line[1]) && looks_like_an_entry(line)) {
            report({first, first + 1}, "a space is missing after this \"-\"", "add one");
        }
        // A line that is indented further may be the rest of a text.
        if (indent > key_indent_ && line.find(':') == npos) return;
        key_indent_ = indent;
        if (std::all_of(line.begin(), line.end(), is_letter)) {
            report({first, first + line.size()}, "a \":\" is missing after this key", "add one");
        }
    }

    void placeholder(std::size_t at) { report({at, at + 2}, "text with {{...}} in it needs quotes", use_quotes); }

    void quoted() {
        if (const auto fault = runaway_quote(text_, at_)) report(fault->span, fault->message, fault->hint);
        const char quote = text_[at_];
        at_ = std::min(end_of_quoted(text_, at_), text_.size());
        const std::size_t next = at_ + indent_at(text_, at_);
        if (!blank_at(text_, next) && !is_one_of(text_[next], ",:]}#")) {
            report({at_ - 1, at_}, "the quotes end here, but the line goes on",
                   quote == '"' ? R"(is a comma missing? Inside double quotes, write \" for a quote)"
                                : "is a comma missing? Inside single quotes, write '' for an apostrophe");
        }
    }

    void close() {
        if (open_.empty()) {
            report({at_, at_ + 1}, fmt::format("this \"{}\" closes nothing", text_[at_]),
                   "remove it, or add its partner");
        } else {
            if ((text_[open_.back()] == '[') != (text_[at_] == ']')) unclosed(open_.back());
            open_.pop_back();
        }
        ++at_;
    }

    void skip_block_text() {
        const std::size_t indent = indent_at(text_, line_);
        for (at_ = line_end(text_, at_); at_ < text_.size(); at_ = line_end(text_, at_ + 1)) {
            const std::size_t next = indent_at(text_, at_ + 1);
            if (next <= indent && !blank_at(text_, at_ + 1 + next)) break;
        }
    }

    void plain() {
        const std::size_t begin = at_;
        if (is_one_of(text_[at_], "@`%") && at_ != line_) {
            report({at_, at_ + 1}, fmt::format("text that starts with \"{}\" needs quotes", text_[at_]), use_quotes);
        }
        for (++at_; at_ < text_.size() && text_[at_] != '\n'; ++at_) {
            const char c = text_[at_];
            if ((c == ':' && blank_at(text_, at_ + 1)) || (c == '#' && is_blank(text_[at_ - 1]))) break;
            if (!open_.empty() && is_one_of(c, ",?[]{}")) break;
        }
        if (const auto fault = false_space(text_, {begin, at_})) report(fault->span, fault->message, fault->hint);
        if (at_ < text_.size()) after_plain(begin);
    }

    void after_plain(std::size_t begin) {
        const char c = text_[at_];
        const std::string_view word = text_.substr(begin, at_ - begin);
        if (open_.empty()) {
            const std::size_t colon = word.find(':');
            if (colon != npos && colons_ == 0 && (c != ':' || is_one_of(word[(colon + 1) % word.size()], "[{"))) {
                report({begin + colon, begin + colon + 1}, "a space is missing after this \":\"", "add one");
            }
        } else if (c == '?') {
            report({at_, at_ + 1}, "text with \"?\" in it needs quotes inside {} or []", use_quotes);
        } else if (c == '#' && !blank_at(text_, at_ + 1)) {
            report({at_, at_ + 1}, "\"#\" starts a comment, which hides the rest of this line", use_quotes);
        } else if (text_.substr(at_, 2) == "{{") {
            placeholder(at_);
        } else if (is_one_of(c, "[{") && word.ends_with(':')) {
            report({at_ - 1, at_}, "a space is missing after this \":\"", "add one");
        }
    }

    std::string_view text_;
    std::size_t limit_;
    std::size_t at_ = 0;
    std::size_t line_ = 0;
    std::size_t key_indent_ = 0;
    int colons_ = 0;
    std::vector<std::size_t> open_;
    std::optional<SyntaxFault> found_;
};

}  // namespace

std::size_t skip_blank(std::string_view text, std::size_t at) {
    while (at < text.size() && (is_blank(text[at]) || text[at] == '#')) {
        at = text[at] == '#' ? line_end(text, at) : at + 1;
    }
    return std::min(at, text.size());
}

std::size_t end_of_quoted(std::string_view text, std::size_t open) {
    const char quote = text[open];
    for (std::size_t at = open + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
            ++at;
        } else if (text[at] == quote) {
            return at + 1;
        }
    }
    return npos;
}

std::size_t end_of_unquoted(std::string_view text, std::size_t begin, std::string_view value) {
    std::size_t at = begin;
    for (const char c : value) {
        if (is_blank(c)) continue;
        while (at < text.size() && is_blank(text[at])) ++at;
        if (at < text.size()) ++at;
    }
    return at;
}

std::optional<SyntaxFault> runaway_quote(std::string_view text, std::size_t open) {
    const std::size_t end = end_of_quoted(text, open);
    bool runs_away = end == npos;
    if (!runs_away && text.substr(open, end - open).find('\n') != npos) {
        const std::size_t start = line_start(text, open);
        const std::size_t indent = std::min(text.find_first_not_of(" \t-", start), open) - start;
        for (std::size_t at = line_end(text, open) + 1; at < end && !runs_away; at = line_end(text, at) + 1) {
            const std::size_t own = indent_at(text, at);
            runs_away = own <= indent && looks_like_an_entry(text.substr(at + own, line_end(text, at) - at - own));
        }
    }
    if (!runs_away) return std::nullopt;
    return SyntaxFault{
        {open, open + 1}, "this quote is not closed", fmt::format("add a {} at the end of the text", text[open])};
}

std::optional<SyntaxFault> false_space(std::string_view text, Span within) {
    const std::string_view word = text.substr(within.begin, within.size());
    for (const std::string_view space : {"\u00A0", "\u202F", "\u200B", "\u3000"}) {
        const std::size_t at = word.find(space);
        if (at == npos || (at > 0 && word[at - 1] != ':' && word.substr(0, at) != "-")) continue;
        return SyntaxFault{{within.begin + at, within.begin + at + space.size()},
                           "this is a non-breaking or other special space, as pasted from a web page",
                           "type ordinary spaces here"};
    }
    return std::nullopt;
}

SyntaxFault explain_syntax_error(std::string_view text, std::size_t at, std::string_view complaint) {
    const Span here{at, at + 1};
    if (complaint.starts_with("unknown escape") || complaint.find("hex number") != npos ||
        complaint.starts_with("invalid unicode")) {
        const std::size_t slash = std::min(text.rfind('\\', at), at);
        return {{slash, slash + 1},
                "a backslash has a special meaning inside double quotes",
                R"(write \\ for one, or use single quotes)"};
    }
    if (complaint.starts_with("the referenced anchor")) {
        return {here, "no \"&\" above has this name",
                "if this is text that starts with \"*\", put it in double quotes"};
    }
    if (auto slip = SlipFinder(text, at).find()) return std::move(*slip);
    if (complaint.ends_with("flow not found")) {
        return {here, "a comma or a closing bracket is missing before this",
                "text with punctuation in it needs quotes"};
    }
    if (complaint.starts_with("end of") || complaint.starts_with("illegal map") ||
        complaint.starts_with("illegal block entry")) {
        return {here, "this does not fit with the lines above",
                "check the indentation, and that each key has \": \" after it"};
    }
    // yaml-cpp ends some complaints with one byte of the text, which may be part of a character.
    return {here, fmt::format("this is not valid YAML: {}", complaint.substr(0, complaint.find(':'))), ""};
}

}  // namespace sponno
