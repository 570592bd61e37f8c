#include "editor/yaml_splice.h"

#include <algorithm>

namespace sponno::splice {
namespace {

using Style = YamlNode::Style;

bool is_block_map(const YamlNode& node) { return node.is_map() && node.style == Style::block && !node.alias; }

std::string insert(const YamlLayout& yaml, std::size_t offset, std::string_view words) {
    return replace(yaml, {offset, offset}, words);
}

/// The comments in a span, as whole lines indented like the line that it starts on.
std::string comment_lines(const YamlLayout& yaml, Span span) {
    const std::string margin = yaml.margin(yaml.text().find_first_not_of(' ', yaml.line_start(span.begin)));
    std::string lines;
    for (const std::string& comment : yaml.comments(span)) lines.append(margin).append(comment).append("\n");
    return lines;
}

std::string replace_keeping_comments(const YamlLayout& yaml, Span span, std::string_view with) {
    return replace(yaml, span, with).insert(yaml.line_start(span.begin), comment_lines(yaml, span));
}

/// A map, given on one line, as one entry to a line. The first has no margin.
std::string as_block(std::string_view value, const std::string& margin) {
    const YamlLayout parsed{std::string(value)};
    std::string lines;
    for (const YamlEntry& entry : parsed.root()->entries) {
        if (!lines.empty()) lines += '\n' + margin;
        lines += parsed.text(parsed.extent(entry));
    }
    return lines;
}

bool holds_entries(std::string_view value) { return value.starts_with('{') && value != "{}"; }

/// Adds to a list or a map in brackets, after the entry or item at `last`.
std::string add_in_flow(const YamlLayout& yaml, Span last, const std::string& words) {
    if (!yaml.starts_line(last.begin)) return insert(yaml, last.end, ", " + words);
    const std::string line = '\n' + yaml.margin(last.begin) + words;
    const std::size_t next = yaml.next_token(last.end);
    if (yaml.text()[next] == ',') {
        const bool ends_line = yaml.next_token(next + 1) > yaml.line_end(next);
        return ends_line ? insert(yaml, yaml.line_end(next), line + ',') : insert(yaml, last.end, ", " + words);
    }
    // A comment beside the last one stays beside it.
    return insert(yaml, std::min(next, yaml.line_end(last.end)), line).insert(last.end, ",");
}

std::string remove_in_flow(const YamlLayout& yaml, Span extent) {
    const std::string& text = yaml.text();
    const std::size_t next = yaml.next_token(extent.end);
    if (text[next] == ',') {
        extent.end = text.find_first_not_of(' ', next + 1);
    } else if (const std::size_t before = text.find_last_not_of(" \t\n", extent.begin - 1);
               text[before] == ',' && yaml.comments({yaml.line_start(before), before}).empty()) {
        extent.begin = before;
    }
    if (yaml.starts_line(extent.begin) && text[extent.end] == '\n') {
        extent = {yaml.line_start(extent.begin), extent.end + 1};
    }
    return replace_keeping_comments(yaml, extent, "");
}

/// The start of the comment lines directly above an entry or item of `parent`, or else of its own first line.
std::size_t start_with_comments(const YamlLayout& yaml, const YamlNode& parent, Span extent) {
    // A line of a block scalar before it may begin with "#" too.
    std::size_t limit = 0;
    const auto pass = [&](const YamlNode& node) {
        if (node.span.begin < extent.begin) limit = std::max(limit, yaml.end_of(node));
    };
    for (const YamlNode* item : parent.items) pass(*item);
    for (const YamlEntry& entry : written_entries(parent)) pass(*entry.value);

    std::size_t start = yaml.line_start(extent.begin);
    while (start > 0) {
        const std::size_t above = yaml.line_start(start - 1);
        if (above < limit || yaml.text()[yaml.text().find_first_not_of(' ', above)] != '#') break;
        start = above;
    }
    return start;
}

}  // namespace

std::string replace(const YamlLayout& yaml, Span span, std::string_view with) {
    return std::string(yaml.text()).replace(span.begin, span.size(), with);
}

std::string replace_value(const YamlLayout& yaml, const YamlEntry& entry, std::string_view value) {
    const YamlNode& old = *entry.value;
    if (old.alias || old.style != Style::block) return replace_item(yaml, old, value);
    const std::size_t colon = yaml.text().find(':', entry.key->span.end);
    return replace_keeping_comments(yaml, {colon + 1, yaml.end_of(old)}, ' ' + std::string(value));
}

std::string replace_item(const YamlLayout& yaml, const YamlNode& item, std::string_view value) {
    const std::string space = item.span.size() == 0 ? " " : "";
    return replace_keeping_comments(yaml, {item.span.begin, yaml.end_of(item)}, space + std::string(value));
}

std::string insert_entry(const YamlLayout& yaml, const YamlNode& map, std::size_t position, std::string_view key,
                         std::string_view value, bool match_style) {
    const std::vector<YamlEntry> entries = written_entries(map);
    std::string words = std::string(key) + ": " + std::string(value);
    if (map.style == Style::pair) return insert(yaml, yaml.end_of(map), ", " + words + '}').insert(map.span.begin, "{");

    const bool flow = map.style == Style::flow;
    const std::optional<Span> last = entries.empty() ? yaml.merge(map)
                                     : position == 0 ? std::nullopt
                                                     : std::optional(yaml.extent(entries[position - 1]));
    if (flow && last) return add_in_flow(yaml, *last, words);
    if (flow) return insert(yaml, map.span.begin + 1, entries.empty() ? words : words + ", ");

    const std::string margin = yaml.margin(map.span.begin);
    if (!last) return insert(yaml, map.span.begin, words + '\n' + margin);
    if (match_style && holds_entries(value) && !entries.empty() && is_block_map(*entries[position - 1].value)) {
        const std::string inner = yaml.margin(entries[position - 1].value->span.begin);
        words = std::string(key) + ":\n" + inner + as_block(value, inner);
    }
    return insert(yaml, yaml.line_end(last->end), '\n' + margin + words);
}

std::string append_item(const YamlLayout& yaml, const YamlNode& list, std::string_view value) {
    if (list.items.empty()) return insert(yaml, list.span.begin + 1, value);
    const Span last = yaml.extent(list, list.items.size() - 1);
    if (list.style == Style::flow) return add_in_flow(yaml, last, std::string(value));
    const std::string margin = yaml.margin(last.begin);
    const bool block = holds_entries(value) && is_block_map(*list.items.back());
    return insert(yaml, yaml.line_end(last.end),
                  '\n' + margin + "- " + (block ? as_block(value, margin + "  ") : std::string(value)));
}

std::string begin_block(const YamlLayout& yaml, const YamlEntry& entry, std::string_view line) {
    const Span old = entry.value->span;
    const std::size_t colon = yaml.text().find(':', entry.key->span.end);
    return insert(yaml, yaml.line_end(old.end), '\n' + yaml.margin(entry.key->span.begin) + "  " + std::string(line))
        .erase(colon + 1, old.end - colon - 1);
}

std::string remove(const YamlLayout& yaml, const YamlNode& parent, Span extent, Comments comments) {
    if (parent.style == Style::pair) return replace(yaml, extent, "{}");
    if (parent.style == Style::flow) return remove_in_flow(yaml, extent);
    if (!yaml.starts_line(extent.begin)) {  // It follows a dash, which the next entry takes over.
        const bool alone = extent.end >= yaml.end_of(parent);
        return replace_keeping_comments(yaml, {extent.begin, alone ? extent.end : yaml.next_token(extent.end)}, "");
    }
    const Span lines{yaml.line_start(extent.begin), std::min(yaml.line_end(extent.end) + 1, yaml.text().size())};
    if (comments == Comments::keep) return replace(yaml, lines, comment_lines(yaml, lines));
    // What stands above a key of the top level may be about the whole file.
    return replace(yaml, {&parent == yaml.root() ? lines.begin : start_with_comments(yaml, parent, extent), lines.end},
                   "");
}

std::string swap_with_next(const YamlLayout& yaml, const YamlNode& list, std::size_t index) {
    const auto part = [&](std::size_t i) {
        const Span extent = yaml.extent(list, i);
        if (list.style == Style::flow) return extent;
        return Span{start_with_comments(yaml, list, extent), yaml.line_end(extent.end)};
    };
    const Span first = part(index);
    const Span second = part(index + 1);
    return replace(yaml, {first.begin, second.end},
                   yaml.text(second) + yaml.text({first.end, second.begin}) + yaml.text(first));
}

std::string expand_merge(const YamlLayout& yaml, const YamlNode& map) {
    const std::optional<Span> merge = yaml.merge(map);
    if (!merge) return replace_item(yaml, map, yaml.flow_text(map));
    const std::string between = map.style == Style::block ? '\n' + yaml.margin(merge->begin) : ", ";
    std::string words;
    for (const YamlEntry& entry : map.entries) {
        if (entry.merged) words += (words.empty() ? "" : between) + yaml.flow_text(entry);
    }
    return words.empty() ? remove(yaml, map, *merge, Comments::keep) : replace(yaml, *merge, words);
}

}  // namespace sponno::splice
