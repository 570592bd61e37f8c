#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "yaml/yaml_tree.h"

namespace sponno {

/// Calls `visit` on a node and on all that is written inside it: not on what an alias or a `<<` brings in.
void for_each_written(const YamlNode& node, const std::function<void(const YamlNode&)>& visit);

/// The entries of a map that are written in it.
std::vector<YamlEntry> written_entries(const YamlNode& map);

/// Some YAML with its tree, and where the parts lie that the tree leaves out: dashes, commas, comments and anchors.
class YamlLayout {
public:
    explicit YamlLayout(std::string text);

    /// Null if the text has an error.
    [[nodiscard]] const YamlNode* root() const { return failed_ ? nullptr : tree_.root; }
    [[nodiscard]] const std::string& text() const { return source_.text(); }
    [[nodiscard]] std::string text(Span span) const { return text().substr(span.begin, span.size()); }
    [[nodiscard]] int line(std::size_t offset) const { return source_.place(offset).line; }

    [[nodiscard]] std::size_t line_start(std::size_t offset) const;
    /// The offset of the line's newline, or of the end of the text.
    [[nodiscard]] std::size_t line_end(std::size_t offset) const;
    [[nodiscard]] bool starts_line(std::size_t offset) const;
    /// As many spaces as there are characters before `offset` on its line.
    [[nodiscard]] std::string margin(std::size_t offset) const;
    /// The first offset from here on that is neither white space nor in a comment.
    [[nodiscard]] std::size_t next_token(std::size_t offset) const;

    /// Just after a node's last character that is not white space.
    [[nodiscard]] std::size_t end_of(const YamlNode& node) const;
    /// From the key to the end of the value.
    [[nodiscard]] Span extent(const YamlEntry& entry) const { return {entry.key->span.begin, end_of(*entry.value)}; }
    /// An item with its dash and its anchor, if it has them.
    [[nodiscard]] Span extent(const YamlNode& list, std::size_t index) const;
    /// The `&name` before an anchored node.
    [[nodiscard]] Span anchor(const YamlNode& node) const;
    /// A map's `<<: *name`.
    [[nodiscard]] std::optional<Span> merge(const YamlNode& map) const;
    /// The comments that begin in a span, each from its `#`.
    [[nodiscard]] std::vector<std::string> comments(Span span) const;

    /// A node's value on one line, fit to go inside braces, with no anchors, aliases or comments.
    [[nodiscard]] std::string flow_text(const YamlNode& node) const;
    [[nodiscard]] std::string flow_text(const YamlEntry& entry) const;

private:
    SourceText source_;
    YamlTree tree_;
    bool failed_ = false;
};

}  // namespace sponno
