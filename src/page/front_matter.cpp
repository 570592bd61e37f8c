#include "page/front_matter.h"

#include <charconv>

#include "model/keywords.h"
#include "report/placeholders.h"
#include "scene/fields.h"
#include "yaml/suggest.h"
#include "yaml/yaml_tree.h"

namespace sponno {
namespace {

constexpr auto keys = word_list("title", "summary", "order", "html", "handout", "size", "format");

/// The line that starts at `offset`, with its newline.
Span line_at(std::string_view text, std::size_t offset) {
    const std::size_t newline = text.find('\n', offset);
    return {offset, newline == std::string_view::npos ? text.size() : newline + 1};
}

bool is_fence(std::string_view text, Span line, std::string_view mark) {
    const std::string_view content = text.substr(line.begin, line.size());
    return content.starts_with(mark) && content.find_first_not_of(" \t\n", mark.size()) == std::string_view::npos;
}

std::string read_line(const YamlNode& node, Problems& problems) {
    std::string text = read_text(&node, problems).value_or("");
    if (!find_placeholders(text).empty()) {
        problems.error(node.span, "front matter cannot quote the solver", "move the {{...}} into the page");
    }
    text.erase(text.find_last_not_of(" \n") + 1);
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

int read_order(const YamlNode& node, Problems& problems) {
    int order = 0;
    const char* end = node.text.data() + node.text.size();
    const auto [stop, error] = std::from_chars(node.text.data(), end, order);
    if (error != std::errc() || stop != end) problems.error(node.span, "the order should be a whole number");
    return order;
}

void read_entry(const YamlEntry& entry, FrontMatter& matter, Problems& problems) {
    const std::string& key = entry.key->text;
    if (entry.value->is_null()) return;
    if (same_word(key, "title")) {
        matter.title = read_line(*entry.value, problems);
    } else if (same_word(key, "summary") || same_word(key, "description")) {
        matter.summary = read_line(*entry.value, problems);
    } else if (same_word(key, "order")) {
        matter.order = read_order(*entry.value, problems);
    } else if (same_word(key, "html")) {
        matter.html = read_flag(entry.value, problems).value_or(false);
    } else if (same_word(key, "handout")) {
        matter.handout = read_flag(entry.value, problems);
    } else if (same_word(key, "size")) {
        const bool fit = same_word(entry.value->text, "fit");
        if (fit || same_word(entry.value->text, "true")) matter.size = fit ? HandoutSize::fit : HandoutSize::true_size;
        if (!matter.size) problems.warning(entry.value->span, "sponno does not use this size", "choose true or fit");
    } else if (same_word(key, "format")) {
        matter.format = entry.value->text == "2" ? 2 : 1;
        if (entry.value->text != std::to_string(matter.format)) {
            problems.warning(entry.value->span, "sponno does not use this format", "choose 1 or 2");
        }
    } else {
        // Only a warning, because other tools keep an author or a date here.
        const std::string hint = did_you_mean(key, keys);
        problems.warning(entry.key->span, "sponno does not use " + in_quotes(key),
                         hint.empty() ? "it knows " + list_of_choices({keys.begin(), keys.end()}) : hint);
    }
}

}  // namespace

FrontMatter read_front_matter(Problems& problems) {
    const std::string& text = problems.source().text();
    FrontMatter matter;
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string::npos) return matter;
    const Span opening = line_at(text, first);
    if (!is_fence(text, opening, "---")) return matter;
    Span closing = line_at(text, opening.end);
    while (closing.size() > 0 && !is_fence(text, closing, "---") && !is_fence(text, closing, "...")) {
        closing = line_at(text, closing.end);
    }
    if (closing.size() == 0) {
        problems.error({first, first + 3}, "the front matter is never closed", "end it with a line of ---");
        return matter;
    }
    matter.end = closing.end;

    const SourceText yaml(problems.source().name(), text.substr(opening.end, closing.begin - opening.end),
                          problems.source().place(first).line);
    Problems yaml_problems(yaml);
    const YamlTree tree = parse_yaml(yaml_problems);
    if (tree.root != nullptr && !tree.root->is_null() && !tree.root->is_map()) {
        yaml_problems.error(tree.root->span, "front matter is made of lines such as \"title: Gaps\"");
    } else if (tree.root != nullptr) {
        for (const YamlEntry& entry : tree.root->entries) read_entry(entry, matter, yaml_problems);
    }
    problems.add(yaml_problems.take());
    return matter;
}

}  // namespace sponno
