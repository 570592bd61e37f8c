#include "yaml/yaml_tree.h"

#include <fmt/format.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

#include "yaml/characters.h"
#include "yaml/suggest.h"
#include "yaml/yaml_syntax.h"

namespace sponno {
namespace {

using Kind = YamlNode::Kind;
using Style = YamlNode::Style;

/// Bytes of scalars once aliases are counted as what they stand for: one long text can be aliased thousands of times.
constexpr std::size_t max_expanded_bytes = 8 * max_file_bytes;

SyntaxFault too_many_nodes(Span span) {
    return {span, "too many values: the limit is 200,000 nodes, with each alias counted in full", ""};
}

SyntaxFault too_deep(Span span) {
    return {span, fmt::format("nested too deeply: the limit is {} levels of nesting", max_nesting), ""};
}

/// What a node comes to with its aliases written out.
struct Weight {
    std::size_t nodes = 1;
    std::size_t bytes = 0;
    std::size_t levels = 0;
};

/// Builds the tree from yaml-cpp's events. It throws a SyntaxFault to stop the parser.
class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(YamlTree& tree, std::string_view text, Problems& problems)
        : tree_(tree), text_(text), problems_(problems) {}

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (!started_) {
            started_ = true;
            return;
        }
        const std::size_t at = offset(mark);
        const std::string_view next = text_.substr(skip_blank(text_, cursor_));
        if (next.starts_with("---") || next.starts_with("...")) {
            throw SyntaxFault{{at, at + 3},
                              "a second YAML document starts here",
                              "give it a file of its own, or remove the line of dashes or dots"};
        }
        throw explain_syntax_error(text_, at, "end of document not found");
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // The mark of a value that is left out is that of whatever comes next.
        const std::size_t at = content_start(mark, "", anchor);
        const std::string_view word = text_.substr(at, text_.find_first_of(" \t\n,:]}", at) - at);
        const bool spelled = word == "~" || word == "null" || word == "Null" || word == "NULL";
        if (spelled && (expects_key() || !text_.substr(at + word.size()).starts_with(':'))) {
            YamlNode& node = make(expects_key() ? Kind::scalar : Kind::null, {at, at + word.size()}, anchor);
            node.text = word;
            return finish_leaf(node, anchor);
        }
        const std::size_t sign = skip_blank(text_, cursor_);
        const bool after_sign = text_.substr(sign).starts_with(':') ||
                                (!open_.empty() && open_.back().node->is_list() && text_.substr(sign).starts_with('-'));
        const std::size_t place = after_sign ? sign + 1 : cursor_;
        finish_leaf(make(Kind::null, {place, place}, anchor), anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const std::size_t begin = content_start(mark, tag, anchor);
        YamlNode& node = make(Kind::scalar, {begin, begin}, anchor);
        node.text = value;
        const char first = begin < text_.size() ? text_[begin] : ' ';
        if (first == '"' || first == '\'') {
            if (auto fault = runaway_quote(text_, begin)) throw std::move(*fault);
            node.style = Style::quoted;
            node.span.end = end_of_quoted(text_, begin);
        } else if (first == '|' || first == '>') {
            node.style = Style::block;
            node.span.end = end_of_unquoted(text_, std::min(text_.find('\n', begin), text_.size()), value);
        } else {
            node.span.end = end_of_unquoted(text_, begin, value);
            if (auto fault = false_space(text_, node.span)) throw std::move(*fault);
        }
        if (!is_printable(value)) {
            throw SyntaxFault{node.span, "a backslash in this text makes a control character",
                              R"(write \\ for a backslash, or use single quotes)"};
        }
        finish_leaf(node, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const std::size_t begin = offset(mark);
        const Span span{begin, std::min(text_.find_first_of(" \t\n,]}", begin), text_.size())};
        const auto original = anchors_.find(anchor);
        if (original == anchors_.end()) throw SyntaxFault{span, "an alias cannot be part of what it stands for", ""};
        const auto [target, weight] = original->second;
        charge(weight, span);
        YamlNode& node = tree_.nodes.emplace_back(*target);
        node.span = span;
        node.alias = true;
        node.anchored = false;
        attach(node, weight, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Kind::list, content_start(mark, tag, anchor), anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Kind::map, content_start(mark, tag, anchor), anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode* node;
        YAML::anchor_t anchor;
        Weight weight{.levels = 1};
        const YamlNode* key = nullptr;
    };

    [[nodiscard]] std::size_t offset(const YAML::Mark& mark) const {
        return std::min(static_cast<std::size_t>(std::max(mark.pos, 0)), text_.size());
    }
    [[nodiscard]] bool expects_key() const {
        return !open_.empty() && open_.back().node->is_map() && open_.back().key == nullptr;
    }

    /// Where a node begins, past its anchor and its tag.
    std::size_t content_start(const YAML::Mark& mark, std::string_view tag, YAML::anchor_t anchor) {
        std::size_t at = offset(mark);
        const bool tagged = tag.size() > 1 || (tag == "!" && text_.substr(at).starts_with('!'));
        if (tagged && !tag.starts_with("tag:yaml.org")) {
            throw SyntaxFault{{at, at + 1}, "text that starts with \"!\" needs quotes", "put it in double quotes"};
        }
        for (int left = (anchor != YAML::NullAnchor ? 1 : 0) + (tagged ? 1 : 0); left > 0; --left) {
            at = skip_blank(text_, text_.find_first_of(" \t\n,[]{}", at));
        }
        return at;
    }

    YamlNode& make(Kind kind, Span span, YAML::anchor_t anchor) {
        return tree_.nodes.emplace_back(YamlNode{.kind = kind, .span = span, .anchored = anchor != YAML::NullAnchor});
    }

    void charge(Weight weight, Span span) {
        total_.nodes += weight.nodes;
        total_.bytes += weight.bytes;
        if (total_.nodes > max_nodes) throw too_many_nodes(span);
        if (total_.bytes > max_expanded_bytes) {
            throw SyntaxFault{span, "too much text: the limit is 8 MiB, with each alias counted in full", ""};
        }
        if (open_.size() + weight.levels > max_nesting) throw too_deep(span);
    }

    void finish_leaf(YamlNode& node, YAML::anchor_t anchor) {
        const Weight weight{.bytes = node.text.size()};
        charge(weight, node.span);
        attach(node, weight, anchor);
    }

    void open(Kind kind, std::size_t begin, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        charge({.levels = 1}, {begin, begin + 1});
        YamlNode& node = make(kind, {begin, begin}, anchor);
        const bool bracket = text_.substr(begin).starts_with(kind == Kind::map ? '{' : '[');
        node.style = style == YAML::EmitterStyle::Block ? Style::block : bracket ? Style::flow : Style::pair;
        cursor_ = node.style == Style::flow ? begin + 1 : begin;
        open_.push_back({&node, anchor});
    }

    void close() {
        const Open closed = open_.back();
        open_.pop_back();
        YamlNode& node = *closed.node;
        if (node.style == Style::flow) {
            cursor_ = skip_blank(text_, cursor_);
            if (text_.substr(cursor_).starts_with(',')) cursor_ = skip_blank(text_, cursor_ + 1);
            cursor_ = std::min(cursor_ + 1, text_.size());
        }
        node.span.end = std::max(cursor_, node.span.begin);
        if (node.is_map()) settle_keys(node);
        attach(node, closed.weight, closed.anchor);
    }

    void attach(const YamlNode& node, Weight weight, YAML::anchor_t anchor) {
        cursor_ = node.span.end;
        if (anchor != YAML::NullAnchor) anchors_[anchor] = {&node, weight};
        if (open_.empty()) {
            tree_.root = &node;
            return;
        }
        Open& parent = open_.back();
        parent.weight = {parent.weight.nodes + weight.nodes, parent.weight.bytes + weight.bytes,
                         std::max(parent.weight.levels, weight.levels + 1)};
        if (parent.node->is_list()) {
            parent.node->items.push_back(&node);
        } else if (parent.key == nullptr) {
            parent.key = &node;
        } else {
            add_entry(*parent.node, *parent.key, node);
            parent.key = nullptr;
        }
    }

    void add_entry(YamlNode& map, const YamlNode& key, const YamlNode& value) {
        if (key.is_map() && map.style == Style::flow) {
            const Span braces{map.span.begin, key.span.end + 1};
            throw SyntaxFault{braces, "text with {{...}} in it needs quotes", "put the whole text in double quotes"};
        }
        if (!key.is_scalar()) {
            problems_.error(key.span,
                            key.is_null() ? "a key is missing here" : "a key must be a word, not a list or map");
        } else if (key.text != "<<" || key.style != Style::plain) {
            map.entries.push_back({&key, &value});
        } else if (value.is_list()) {
            for (const YamlNode* each : value.items) merge(map, *each);
        } else {
            merge(map, value);
        }
    }

    void merge(YamlNode& map, const YamlNode& other) {
        if (!other.is_map()) problems_.error(other.span, "\"<<\" takes an alias of a map, such as *name");
        for (const YamlEntry& entry : other.entries) map.entries.push_back({entry.key, entry.value, true});
    }

    /// Leaves one entry for each key: the first that is written here, or else the first that was merged.
    void settle_keys(YamlNode& map) {
        if (map.entries.size() < 2) return;
        std::unordered_map<std::string_view, const YamlEntry*> kept(map.entries.size());
        for (const YamlEntry& entry : map.entries) {
            const auto [first, fresh] = kept.try_emplace(entry.key->text, &entry);
            if (fresh || entry.merged) continue;
            if (first->second->merged) {
                first->second = &entry;
            } else {
                report_repeat(*entry.key, *first->second->key, problems_);
            }
        }
        if (kept.size() == map.entries.size()) return;
        std::vector<YamlEntry> entries;
        for (const YamlEntry& entry : map.entries) {
            if (kept[entry.key->text] == &entry) entries.push_back(entry);
        }
        map.entries = std::move(entries);
    }

    YamlTree& tree_;
    std::string_view text_;
    Problems& problems_;
    std::vector<Open> open_;
    std::unordered_map<YAML::anchor_t, std::pair<const YamlNode*, Weight>> anchors_;
    Weight total_{.nodes = 0};
    std::size_t cursor_ = 0;  ///< Just past the last thing that has been placed.
    bool started_ = false;
};

/// Inside brackets yaml-cpp reads far ahead before it gives any event, so their number is bounded beforehand.
void refuse_too_many_tokens(std::string_view text) {
    std::size_t count = 0;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '[' || c == '{') ++depth;
        if ((c == ']' || c == '}') && depth > 0) --depth;
        if (c != '[' && c != '{' && c != ',' && c != ':' && c != '?') continue;
        if (++count <= max_nodes) continue;
        throw depth > max_nesting ? too_deep({at, at + 1}) : too_many_nodes({at, at + 1});
    }
}

}  // namespace

const YamlEntry* YamlNode::entry(std::string_view key) const {
    const YamlEntry* loose = nullptr;
    for (const YamlEntry& each : entries) {
        if (each.key->text == key && !each.merged) return &each;
        if (same_word(each.key->text, key) && (loose == nullptr || (loose->merged && !each.merged))) loose = &each;
    }
    return loose;
}

const YamlNode* YamlNode::find(std::string_view key) const {
    const YamlEntry* found = entry(key);
    return found != nullptr ? found->value : nullptr;
}

void report_repeat(const YamlNode& again, const YamlNode& first, Problems& problems) {
    problems.error(again.span,
                   fmt::format("{} is already defined on line {}", as_name(again.text),
                               problems.source().place(first.span.begin).line),
                   "it is repeated here: remove or rename one of them");
}

YamlTree parse_yaml(Problems& problems) {
    // yaml-cpp lets an unclosed quote swallow the rest of a file that ends in white space.
    std::string_view text = problems.source().text();
    text = text.substr(0, text.find_last_not_of(" \t\n") + 1);

    YamlTree tree;
    SyntaxFault fault;
    try {
        refuse_too_many_tokens(text);
        std::istringstream stream{std::string(text)};
        YAML::Parser parser(stream);
        TreeBuilder builder(tree, text, problems);
        // The second call is only to find a second document. A third could loop for ever on a stray comma.
        if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
        if (tree.root == nullptr) tree.root = &tree.nodes.emplace_back();
        return tree;
    } catch (const YAML::Exception& failure) {
        const std::size_t at = failure.mark.pos < 0 ? text.size() : static_cast<std::size_t>(failure.mark.pos);
        fault = explain_syntax_error(text, std::min(at, text.size()), failure.msg);
    } catch (const SyntaxFault& thrown) {
        fault = thrown;
    }
    problems.error(fault.span, std::move(fault.message), std::move(fault.hint));
    return {};
}

}  // namespace sponno
