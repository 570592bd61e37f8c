#include "yaml/builtin_yaml.h"

#include <algorithm>

namespace sponno {
namespace {

/// Each of its functions gives null for what is not in the plain style.
class PlainStyleReader {
public:
    explicit PlainStyleReader(std::string_view text) : rest_(text) { next_line(); }

    std::optional<YamlTree> read() {
        tree_.root = block_map();
        return tree_.root != nullptr && line_.empty() ? std::optional(std::move(tree_)) : std::nullopt;
    }

private:
    using Kind = YamlNode::Kind;
    using Style = YamlNode::Style;

    /// Passes over blank lines and comments. At the end, the line is empty.
    void next_line() {
        for (line_ = {}; line_.empty() && !rest_.empty();) {
            line_ = rest_.substr(0, rest_.find('\n'));
            rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
            indent_ = std::min(line_.find_first_not_of(' '), line_.size());
            line_.remove_prefix(indent_);
            if (line_.starts_with('#')) line_ = {};
        }
    }

    YamlNode& make(Kind kind, Style style, std::string_view text = {}) {
        return tree_.nodes.emplace_back(YamlNode{.kind = kind, .style = style, .text = std::string(text)});
    }

    bool take(std::string_view mark) {
        const bool found = line_.starts_with(mark);
        if (found) line_.remove_prefix(mark.size());
        return found;
    }

    const YamlNode* block_map() {
        YamlNode& map = make(Kind::map, Style::block);
        for (const std::size_t indent = indent_; !line_.empty() && indent_ == indent;) {
            const YamlNode* key = bare(":");
            if (key == nullptr || !take(":")) return nullptr;
            const YamlNode* value = block_value(indent);
            if (value == nullptr) return nullptr;
            map.entries.push_back({key, value});
        }
        return &map;
    }

    const YamlNode* block_value(std::size_t indent) {
        const bool folded = take(" >-");
        const auto inside = [&] { return !line_.empty() && indent_ > indent; };
        if (!folded && take(" ")) {
            const YamlNode* value = inline_value("");
            if (!line_.empty()) return nullptr;
            next_line();
            return value;
        }
        if (!line_.empty()) return nullptr;
        next_line();
        if (!inside()) return nullptr;
        if (!folded) return block_map();
        YamlNode& text = make(Kind::scalar, Style::block);
        for (; inside(); next_line()) (text.text += text.text.empty() ? "" : " ") += line_;
        return &text;
    }

    const YamlNode* inline_value(std::string_view stops) {
        if (take("\"")) return quoted();
        if (take("[")) return bracketed(Kind::list, "]");
        return take("{") ? bracketed(Kind::map, "}") : bare(stops);
    }

    const YamlNode* bare(std::string_view stops) {
        const std::string_view text = stops.empty() ? line_ : line_.substr(0, line_.find_first_of(stops));
        constexpr std::string_view signs = "-?,[]{}&*!|>'\"%@`~<";
        const bool special = text.empty() || text == "null" || signs.find(text[0]) != std::string_view::npos;
        if (special || text.find(": ") != std::string_view::npos || text.find(" #") != std::string_view::npos)
            return nullptr;
        line_.remove_prefix(text.size());
        return &make(Kind::scalar, Style::plain, text);
    }

    const YamlNode* quoted() {
        YamlNode& node = make(Kind::scalar, Style::quoted);
        while (!line_.empty()) {
            const std::string_view run = line_.substr(0, line_.find_first_of("\"\\"));
            node.text += run;
            line_.remove_prefix(run.size());
            if (take("\"")) return &node;
            const bool newline = take("\\n");
            if (!newline && !take("\\\"")) break;
            node.text += newline ? '\n' : '"';
        }
        return nullptr;
    }

    const YamlNode* bracketed(Kind kind, std::string_view close) {
        YamlNode& node = make(kind, Style::flow);
        if (take(close)) return &node;
        for (bool more = true; more; more = take(", ")) {
            const YamlNode* key = kind == Kind::map ? bare(":") : nullptr;
            if (kind == Kind::map && (key == nullptr || !take(": "))) return nullptr;
            const YamlNode* value = inline_value(",]}");
            if (value == nullptr) return nullptr;
            if (key != nullptr) {
                node.entries.push_back({key, value});
            } else {
                node.items.push_back(value);
            }
        }
        return take(close) ? &node : nullptr;
    }

    std::string_view rest_;
    std::string_view line_;  ///< What is left of the current line.
    std::size_t indent_ = 0;
    YamlTree tree_;
};

}  // namespace

std::optional<YamlTree> read_plain_style(std::string_view text) { return PlainStyleReader(text).read(); }

}  // namespace sponno
