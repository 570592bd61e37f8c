#include "page/raw_html.h"

#include <md4c-html.h>

#include <algorithm>
#include <map>

#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr std::string_view spaces = " \t\n";
constexpr auto line_tags =
    word_list("p", "div", "tr", "li", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "h6", "summary", "figcaption", "hr");

std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(taken.size());
    return taken;
}

void skip(std::string_view& text, std::string_view these) {
    text.remove_prefix(std::min(text.find_first_not_of(these), text.size()));
}

/// With its entities decoded, and each stretch of white space as one space.
std::string words_of(std::string_view html) {
    constexpr std::size_t longest_entity = 40;
    std::string words;
    for (std::size_t at = 0; at < html.size(); ++at) {
        const std::size_t size =
            html[at] == '&' ? html.substr(at + 1, longest_entity).find_first_of("; \n&<") : std::string_view::npos;
        if (size != std::string_view::npos && html[at + 1 + size] == ';') {
            words += entity_text(html.substr(at, size + 2));
            at += size + 1;
        } else if (spaces.find(html[at]) == std::string_view::npos) {
            words += html[at];
        } else if (!words.ends_with(' ')) {
            words += ' ';
        }
    }
    return words;
}

struct Tag {
    std::string name;
    bool closing = false;
    std::map<std::string, std::string> attributes;
};

/// Takes the tag that `html` begins with.
Tag take_tag(std::string_view& html) {
    Tag tag{.closing = html.starts_with("</")};
    skip(html, "</");
    tag.name = folded(take_until(html, " \t\n/>"));
    for (skip(html, " \t\n/"); !html.empty() && html.front() != '>'; skip(html, " \t\n/")) {
        const std::string name = folded(take_until(html, " \t\n/>="));
        skip(html, spaces);
        if (!html.starts_with('=')) continue;
        skip(html, " \t\n=");
        const std::string_view quote = html.starts_with('"') ? "\"" : html.starts_with('\'') ? "'" : "";
        html.remove_prefix(quote.size());
        tag.attributes[name] = words_of(take_until(html, quote.empty() ? " \t\n>" : quote));
        html.remove_prefix(std::min(quote.size(), html.size()));
    }
    if (!html.empty()) html.remove_prefix(1);
    return tag;
}

}  // namespace

/// Only md4c's HTML writer knows the named entities, and it escapes four characters again.
std::string entity_text(std::string_view entity) {
    std::string html;
    md_html(
        entity.data(), static_cast<MD_SIZE>(entity.size()),
        [](const MD_CHAR* text, MD_SIZE size, void* to) { static_cast<std::string*>(to)->append(text, size); }, &html,
        0, 0);
    const std::string text = html.substr(3, html.rfind("</p>") - 3);
    if (text == "&lt;") return "<";
    if (text == "&gt;") return ">";
    if (text == "&quot;") return "\"";
    if (text == "&amp;") return "&";
    if (text.starts_with("&amp;")) return std::string(entity);
    return text.size() == 1 && static_cast<unsigned char>(text[0]) < ' ' ? " " : text;
}

Prose read_raw_html(std::string_view html, References& references, std::size_t near) {
    Prose prose;
    const auto line_is_empty = [&] { return prose.empty() || prose.back().kind == Run::Kind::line_break; };
    bool hidden = false;
    while (!html.empty()) {
        std::string words = words_of(take_until(html, "<"));
        if (line_is_empty() || prose.back().text.ends_with(' ')) words.erase(0, words.find_first_not_of(' '));
        if (!words.empty() && !hidden) prose.push_back({.text = std::move(words)});
        if (html.empty()) break;
        if (hidden && !html.starts_with("</")) {
            html.remove_prefix(1);
            continue;
        }
        Tag tag = take_tag(html);
        if (tag.name == "script" || tag.name == "style") hidden = !tag.closing;
        references.raw_address(tag.attributes["href"], near, false);
        const std::string picture = references.raw_address(tag.attributes["src"], near, tag.name == "img");
        if (tag.name == "img") {
            prose.push_back({.kind = Run::Kind::image, .text = tag.attributes["alt"], .image = picture});
        } else if (tag.name == "br" ||
                   (!line_is_empty() && std::find(line_tags.begin(), line_tags.end(), tag.name) != line_tags.end())) {
            prose.push_back({Run::Kind::line_break});
        } else if ((tag.name == "td" || tag.name == "th") && !tag.closing && !line_is_empty()) {
            prose.push_back({.text = " | "});
        }
    }
    for (Run& run : prose) run.in_html = true;
    return prose;
}

}  // namespace sponno
