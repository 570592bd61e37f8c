#include "editor/yaml_layout.h"

#include <algorithm>

#include "yaml/decode.h"
#include "yaml/yaml_syntax.h"

namespace sponno {
namespace {

constexpr std::string_view white_space = " \t\n";

bool is_space(char letter) { return white_space.find(letter) != std::string_view::npos; }

std::string double_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n') quoted += '\\';
        quoted += letter == '\n' ? 'n' : letter;
    }
    return quoted + '"';
}

}  // namespace

void for_each_written(const YamlNode& node, const std::function<void(const YamlNode&)>& visit) {
    visit(node);
    if (node.alias) return;
    for (const YamlNode* item : node.items) for_each_written(*item, visit);
    for (const YamlEntry& entry : written_entries(node)) {
        visit(*entry.key);
        for_each_written(*entry.value, visit);
    }
}

std::vector<YamlEntry> written_entries(const YamlNode& map) {
    std::vector<YamlEntry> entries = map.entries;
    std::erase_if(entries, [](const YamlEntry& entry) { return entry.merged; });
    return entries;
}

YamlLayout::YamlLayout(std::string text) : source_("", std::move(text)) {
    Problems problems(source_);
    tree_ = parse_yaml(problems);
    failed_ = problems.failed();
}

std::size_t YamlLayout::line_start(std::size_t offset) const {
    return offset == 0 ? 0 : text().rfind('\n', offset - 1) + 1;
}

std::size_t YamlLayout::line_end(std::size_t offset) const {
    return std::min(text().find('\n', offset), text().size());
}

bool YamlLayout::starts_line(std::size_t offset) const {
    return text().find_first_not_of(" \t", line_start(offset)) >= offset;
}

std::string YamlLayout::margin(std::size_t offset) const {
    std::string spaces(character_count(text({line_start(offset), offset})), ' ');
    return spaces;
}

std::size_t YamlLayout::next_token(std::size_t offset) const { return skip_blank(text(), offset); }

std::size_t YamlLayout::end_of(const YamlNode& node) const {
    std::size_t end = node.span.end;
    while (end > node.span.begin && is_space(text()[end - 1])) --end;
    return end;
}

Span YamlLayout::extent(const YamlNode& list, std::size_t index) const {
    const bool flow = list.style == YamlNode::Style::flow;
    const std::size_t end = end_of(*list.items[index]);
    if (index == 0) return {flow ? next_token(list.span.begin + 1) : list.span.begin, end};
    const std::size_t mark = next_token(end_of(*list.items[index - 1]));
    return {flow ? next_token(mark + 1) : mark, end};
}

Span YamlLayout::anchor(const YamlNode& node) const {
    const std::size_t begin = std::min(text().rfind('&', node.span.begin), node.span.begin);
    return {begin, std::min(text().find_first_of(" \t\n,[]{}", begin), text().size())};
}

std::optional<Span> YamlLayout::merge(const YamlNode& map) const {
    if (!map.is_map() || map.alias) return std::nullopt;
    const auto past_comma = [&](std::size_t offset) {
        offset = next_token(offset);
        return text()[offset] == ',' ? next_token(offset + 1) : offset;
    };
    std::vector<std::size_t> places{map.style == YamlNode::Style::flow ? next_token(map.span.begin + 1)
                                                                       : map.span.begin};
    for (const YamlEntry& entry : written_entries(map)) places.push_back(past_comma(end_of(*entry.value)));
    for (const std::size_t begin : places) {
        if (begin >= map.span.end || text().compare(begin, 2, "<<") != 0) continue;
        const std::size_t value = next_token(text().find(':', begin) + 1);
        const std::size_t end =
            text()[value] == '[' ? text().find(']', value) + 1 : text().find_first_of(" \t\n,}", value);
        return Span{begin, std::min(end, text().size())};
    }
    return std::nullopt;
}

std::vector<std::string> YamlLayout::comments(Span span) const {
    std::vector<std::string> found;
    for (std::size_t at = text().find('#', span.begin); at < span.end; at = text().find('#', at + 1)) {
        const bool in_scalar = std::any_of(tree_.nodes.begin(), tree_.nodes.end(), [&](const YamlNode& node) {
            return node.is_scalar() && node.span.begin <= at && at < node.span.end;
        });
        if (in_scalar) continue;
        found.push_back(text({at, line_end(at)}));
        at = line_end(at);
    }
    return found;
}

std::string YamlLayout::flow_text(const YamlEntry& entry) const {
    return flow_text(*entry.key) + ": " + flow_text(*entry.value);
}

std::string YamlLayout::flow_text(const YamlNode& node) const {
    if (node.is_null()) return "null";
    if (node.is_scalar()) {
        const std::string written = text(node.span);
        const char* unfit = node.style == YamlNode::Style::quoted ? "\n" : "\n,[]{}?:";
        const bool fit =
            !node.alias && node.style != YamlNode::Style::block && written.find_first_of(unfit) == std::string::npos;
        return fit ? written : double_quoted(node.text);
    }
    std::string parts;
    for (const YamlNode* item : node.items) parts += ", " + flow_text(*item);
    for (const YamlEntry& entry : node.entries) parts += ", " + flow_text(entry);
    parts.erase(0, 2);
    return node.is_list() ? '[' + parts + ']' : '{' + parts + '}';
}

}  // namespace sponno
