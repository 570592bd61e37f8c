#include "page/markdown.h"

#include <md4c.h>

#include <exception>
#include <utility>

#include "page/footnotes.h"
#include "page/raw_html.h"
#include "yaml/suggest.h"
#include "yaml/yaml_tree.h"

namespace sponno {
namespace {

constexpr std::size_t max_address_bytes = 2000;
constexpr auto alerts = word_list("note", "tip", "important", "warning", "caution");

std::string attribute_text(const MD_ATTRIBUTE& attribute) {
    std::string text;
    for (std::size_t i = 0; attribute.size > 0 && attribute.substr_offsets[i] < attribute.size; ++i) {
        const std::string_view part(attribute.text + attribute.substr_offsets[i],
                                    attribute.substr_offsets[i + 1] - attribute.substr_offsets[i]);
        text += attribute.substr_types[i] == MD_TEXT_ENTITY ? entity_text(part) : unmasked(part);
    }
    return text;
}

/// Drops the space and line breaks at each end.
Prose trimmed(Prose prose) {
    const auto blank = [](const Run& run) {
        return run.kind != Run::Kind::image && run.text.find_first_not_of(' ') == std::string::npos;
    };
    while (!prose.empty() && blank(prose.back())) prose.pop_back();
    prose.erase(prose.begin(), std::find_if_not(prose.begin(), prose.end(), blank));
    if (prose.empty()) return prose;
    if (Run& first = prose.front(); !first.code) first.text.erase(0, first.text.find_first_not_of(' '));
    if (Run& last = prose.back(); !last.code) last.text.erase(last.text.find_last_not_of(' ') + 1);
    return prose;
}

/// Builds blocks from md4c's events.
class Builder {
public:
    Builder(const MaskedPage& page, std::size_t start, References& references, Problems& problems)
        : text_(page.text),
          labels_(page.labels),
          offset_(start),
          references_(references),
          problems_(problems),
          footnotes_(references) {}

    void enter_block(MD_BLOCKTYPE type, const void* detail) {
        end_paragraph();
        switch (type) {
            case MD_BLOCK_QUOTE:
                open_.emplace_back();
                quotes_.push_back({open_.size()});
                break;
            case MD_BLOCK_LI:
                open_.emplace_back();
                item_notes_.emplace_back();
                break;
            case MD_BLOCK_UL:
                lists_.push_back({{}, static_cast<const MD_BLOCK_UL_DETAIL*>(detail)->is_tight != 0});
                break;
            case MD_BLOCK_OL: {
                const auto& numbered = *static_cast<const MD_BLOCK_OL_DETAIL*>(detail);
                lists_.push_back({numbered.start, numbered.is_tight != 0});
                break;
            }
            case MD_BLOCK_HR: add(Divider()); break;
            case MD_BLOCK_CODE: {
                const MD_ATTRIBUTE& language = static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang;
                offset_ = offset_in(text_, {language.text, language.size}).value_or(offset_);
                [[fallthrough]];
            }
            case MD_BLOCK_HTML:
                verbatim_.emplace();
                in_html_block_ = type == MD_BLOCK_HTML;
                verbatim_offset_ = offset_;
                break;
            case MD_BLOCK_TR: table_.rows.emplace_back(); break;
            case MD_BLOCK_TH: add_column(static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align); [[fallthrough]];
            case MD_BLOCK_TD:
            case MD_BLOCK_H:
                one_line_ = true;
                written_.clear();
                break;
            default: break;
        }
        if (open_.size() > max_nesting) refuse("lists and quotations are nested more than the limit of 64 deep");
    }

    void leave_block(MD_BLOCKTYPE type, const void* detail) {
        if (type == MD_BLOCK_H) {
            Prose text = take_prose();
            add(Heading{static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level), std::move(text),
                        references_.new_id(written_)});
        } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            table_.rows.back().push_back(take_prose());
        }
        one_line_ = false;
        end_paragraph();
        switch (type) {
            case MD_BLOCK_QUOTE: add(BlockQuote{pop(open_), pop(quotes_).alert}); break;
            case MD_BLOCK_LI: end_item(); break;
            case MD_BLOCK_UL:
            case MD_BLOCK_OL:
                if (List list = pop(lists_); !list.items.empty()) add(std::move(list));
                break;
            case MD_BLOCK_CODE: end_code(*static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)); break;
            case MD_BLOCK_HTML: end_html_block(); break;
            case MD_BLOCK_TR: table_.rows.back().resize(table_.columns.size()); break;
            case MD_BLOCK_TABLE: add(std::exchange(table_, {})); break;
            default: break;
        }
    }

    void enter_span(MD_SPANTYPE type, const void* detail) {
        end_run();
        Run style = styles_.back();
        style.bold = style.bold || type == MD_SPAN_STRONG;
        style.italic = style.italic || type == MD_SPAN_EM;
        style.code = style.code || type == MD_SPAN_CODE;
        style.struck = style.struck || type == MD_SPAN_DEL;
        if (type == MD_SPAN_A) {
            style.link = references_.link(address_of(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href), offset_);
        }
        if (type == MD_SPAN_IMG && ++picture_depth_ == 1)
            begin_picture(*static_cast<const MD_SPAN_IMG_DETAIL*>(detail));
        styles_.push_back(std::move(style));
        if (styles_.size() > max_nesting) refuse("emphasis is nested more than the limit of 64 deep");
    }

    void leave_span(MD_SPANTYPE type, const void* /*detail*/) {
        end_run();
        styles_.pop_back();
        if (type == MD_SPAN_IMG && --picture_depth_ == 0) end_picture();
    }

    void add_text(MD_TEXTTYPE type, std::string_view text) {
        const bool in_page = note_offset(text);
        std::size_t start = in_page ? offset_ - text.size() : offset_;
        if (verbatim_) {
            if (verbatim_->empty() && in_html_block_) verbatim_offset_ = start;
            verbatim_->append(unmasked(text));
            return;
        }
        if (type == MD_TEXT_HTML) return add_html(text, start);
        if ((type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) && take_alert()) return;
        if (type == MD_TEXT_BR) {
            end_run();
            prose_.push_back({Run::Kind::line_break});
            return;
        }
        if (in_page && start > 0 && text_[start - 1] == '\n') warn_of_short_dashes(start);
        if (in_page) text = add_notes(text, start);
        add_words(type == MD_TEXT_ENTITY ? entity_text(text) : std::string(type == MD_TEXT_SOFTBR ? " " : text), start);
        // An escaped brace ends the run, so that it cannot open a placeholder.
        if (text == "{" && start > 0 && text_[start - 1] == '\\') end_run();
    }

    /// Runs one event. No exception may pass through md4c, so one is kept for `finish`.
    template <typename Event>
    int guard(const Event& event) {
        try {
            if (++events_ > 2 * max_nodes) refuse("the page has more than the limit of 200,000 parts");
            event();
        } catch (...) {
            failure_ = std::current_exception();
        }
        // Only a negative result makes md4c stop at every level.
        return refused_ || failure_ ? -1 : 0;
    }

    Blocks finish(bool complete) {
        if (failure_) std::rethrow_exception(failure_);
        if (!complete) refuse("the Markdown cannot be read");
        if (std::optional<List> notes = footnotes_.finish(problems_)) open_.front().push_back({std::move(*notes)});
        return std::move(open_.front());
    }

private:
    template <typename Item>
    static Item pop(std::vector<Item>& stack) {
        Item item = std::move(stack.back());
        stack.pop_back();
        return item;
    }

    template <typename Content>
    void add(Content content) {
        open_.back().push_back({std::move(content)});
    }

    void add_all(Blocks blocks) { std::move(blocks.begin(), blocks.end(), std::back_inserter(open_.back())); }

    void add_column(MD_ALIGN align) {
        table_.columns.push_back(align == MD_ALIGN_CENTER  ? Table::Align::centre
                                 : align == MD_ALIGN_RIGHT ? Table::Align::right
                                                           : Table::Align::left);
    }

    void refuse(std::string message) {
        if (!refused_) problems_.error({offset_, offset_}, std::move(message));
        refused_ = true;
    }

    /// Whether some text lies in the page itself.
    bool note_offset(std::string_view text) {
        const std::optional<std::size_t> offset = offset_in(text_, text);
        if (offset) offset_ = *offset + text.size();
        return offset.has_value();
    }

    void add_words(std::string_view text, std::size_t start) {
        if (run_.empty()) run_offset_ = start;
        run_ += unmasked(text);
    }

    /// Takes the text up to and with the last sign of a footnote, and gives the rest.
    std::string_view add_notes(std::string_view text, std::size_t& start) {
        for (auto sign = labels_.lower_bound(start); sign != labels_.end() && sign->first < offset_; ++sign) {
            add_words(text.substr(0, sign->first - start), start);
            text.remove_prefix(sign->first - start);
            start = sign->first;
            if (text.front() == mask::note && !item_notes_.empty()) item_notes_.back() = start;
            if (text.front() != mask::note_mark) continue;
            end_run();
            prose_.push_back(footnotes_.mark(sign->second));
        }
        return text;
    }

    /// md4c hands over a tag that runs across lines a line at a time.
    void add_html(std::string_view html, std::size_t start) {
        end_run();
        prose_.push_back({Run::Kind::html, unmasked(html)});
        if (tag_.empty()) run_offset_ = start;
        tag_ += prose_.back().text;
        if (!tag_.ends_with('>')) return;
        for (Run& run : read_raw_html(std::exchange(tag_, {}), references_, run_offset_))
            prose_.push_back(std::move(run));
    }

    void end_html_block() {
        std::string html = take_verbatim();
        Prose on_paper = trimmed(read_raw_html(html, references_, verbatim_offset_));
        add(HtmlBlock{std::move(html), std::move(on_paper)});
    }

    void end_item() {
        Blocks blocks = pop(open_);
        if (const std::optional<std::size_t> sign = pop(item_notes_)) {
            const std::size_t line = text_.rfind('\n', *sign) + 1;
            footnotes_.define(labels_.at(*sign), std::move(blocks), {line, *sign});
        } else {
            lists_.back().items.push_back(std::move(blocks));
        }
    }

    /// At the end of a line: if it opens a quotation and is such as "[!NOTE]", it names an alert and is not shown.
    bool take_alert() {
        if (quotes_.empty() || quotes_.back().depth != open_.size() || !open_.back().empty() || !prose_.empty() ||
            !quotes_.back().alert.empty()) {
            return false;
        }
        for (const std::string_view kind : alerts) {
            if (!same_word(run_, "[!" + std::string(kind) + ']')) continue;
            quotes_.back().alert = kind;
            run_.clear();
            return true;
        }
        return false;
    }

    /// GitHub takes one dash under a column's heading, but md4c 0.4 wants three, and would set it as a paragraph.
    void warn_of_short_dashes(std::size_t line_start) {
        const std::string_view line = text_.substr(line_start, text_.find('\n', line_start) - line_start);
        if (line.find_first_not_of("|-: \t") != line.npos || line.find('|') == line.npos ||
            line.find('-') == line.npos) {
            return;
        }
        problems_.warning({line_start, line_start + line.size()}, "this is not read as a table",
                          "give each column at least three dashes, and leave a blank line above the table");
    }

    std::string address_of(const MD_ATTRIBUTE& attribute) {
        if (attribute.size <= max_address_bytes) return attribute_text(attribute);
        refuse("an address is longer than the limit of 2,000 characters");
        return "#";
    }

    void end_run() {
        if (run_.empty()) return;
        written_ += run_;
        Run run = styles_.back();
        run.text = run.code ? run_ : references_.fill(run_, run_offset_);
        prose_.push_back(std::move(run));
        run_.clear();
    }

    Prose take_prose() {
        end_run();
        return trimmed(std::exchange(prose_, {}));
    }

    /// The items of a tight list have no paragraphs of their own, so any edge of a block may end one.
    void end_paragraph() {
        take_alert();
        if (Prose text = take_prose(); !text.empty()) add(Paragraph{std::move(text)});
    }

    std::string take_verbatim() { return std::exchange(verbatim_, std::nullopt).value_or(""); }

    void end_code(const MD_BLOCK_CODE_DETAIL& detail) {
        const std::string language = attribute_text(detail.lang);
        if (!same_word(language, "scene")) return add(CodeBlock{language, take_verbatim()});
        add_all(references_.inline_scene(attribute_text(detail.info).substr(language.size()), take_verbatim(),
                                         verbatim_offset_));
    }

    void begin_picture(const MD_SPAN_IMG_DETAIL& detail) {
        const std::string address = address_of(detail.src);
        image_.reset();
        if (!References::is_scene(address)) {
            image_ = references_.image(address, offset_);
        } else {
            if (one_line_) refuse("a scene cannot be placed in a heading or a table; give it a line of its own");
            end_paragraph();
            references_.begin_figure(address, attribute_text(detail.title), offset_);
        }
        before_picture_ = std::exchange(prose_, {});
    }

    void end_picture() {
        Prose caption = take_prose();
        prose_ = std::move(before_picture_);
        if (!image_) return add_all(references_.end_figure(std::move(caption)));
        prose_.push_back(
            {.kind = Run::Kind::image, .text = plain_text(caption), .link = styles_.back().link, .image = *image_});
    }

    struct OpenQuote {
        std::size_t depth = 0;  ///< In `open_`.
        std::string alert;
    };

    std::string_view text_;
    const std::map<std::size_t, std::string>& labels_;
    std::size_t offset_;  ///< Just past the last text that was seen in the page.
    References& references_;
    Problems& problems_;
    Footnotes footnotes_;

    std::vector<Blocks> open_{1};  ///< The page, and each list item and quotation that is open within it.
    std::vector<List> lists_;
    std::vector<OpenQuote> quotes_;
    /// For each open item, the offset of the sign that makes it a footnote.
    std::vector<std::optional<std::size_t>> item_notes_;
    Table table_;
    std::optional<std::string> verbatim_;
    std::size_t verbatim_offset_ = 0;
    bool in_html_block_ = false;
    std::string tag_;
    bool one_line_ = false;  ///< In a heading or a cell.
    std::string written_;    ///< A heading's words before placeholders are filled, so that its id does not change.

    Prose prose_;
    std::vector<Run> styles_{1};
    std::string run_;
    std::size_t run_offset_ = 0;
    int picture_depth_ = 0;
    std::optional<std::string> image_;  ///< Absent in the caption of a scene.
    Prose before_picture_;

    std::size_t events_ = 0;
    bool refused_ = false;
    std::exception_ptr failure_;
};

template <auto method, typename Type>
int relay(Type type, void* detail, void* data) {
    auto& builder = *static_cast<Builder*>(data);
    return builder.guard([&] { (builder.*method)(type, detail); });
}

int relay_text(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
    auto& builder = *static_cast<Builder*>(data);
    return builder.guard([&] { builder.add_text(type, {text, size}); });
}

}  // namespace

Blocks parse_markdown(const MaskedPage& page, const FrontMatter& matter, References& references, Problems& problems) {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | (matter.html ? 0 : MD_FLAG_NOHTML);
    parser.enter_block = relay<&Builder::enter_block>;
    parser.leave_block = relay<&Builder::leave_block>;
    parser.enter_span = relay<&Builder::enter_span>;
    parser.leave_span = relay<&Builder::leave_span>;
    parser.text = relay_text;
    Builder builder(page, matter.end, references, problems);
    const std::string_view text = std::string_view(page.text).substr(matter.end);
    return builder.finish(md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &builder) == 0);
}

}  // namespace sponno
