#include "site/body.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "page/address.h"
#include "report/markup.h"
#include "site/figure.h"
#include "yaml/characters.h"

namespace sponno {
namespace {

std::string wrapped(std::string_view tag, std::string_view html) { return fmt::format("<{0}>{1}</{0}>", tag, html); }

/// About how many letters wide a table is at its narrowest, so that a style can make it fit the paper.
std::size_t least_letters(const Table& table) {
    constexpr std::size_t between_columns = 2;
    std::size_t total = 0;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        std::size_t longest = 0;
        for (const std::vector<Prose>& row : table.rows) {
            std::istringstream words(plain_text(row[column]));
            for (std::string word; words >> word;) longest = std::max(longest, character_count(word));
        }
        total += longest + between_columns;
    }
    return total;
}

class BodyWriter {
public:
    BodyWriter(const Site& site, const Document& document, const std::string& root)
        : document_(document), words_(site.edition->words), root_(root), figures_(site, root) {}

    std::string blocks(const Blocks& all, bool tight = false) {
        std::string html;
        for (const Block& block : all) {
            const auto* paragraph = std::get_if<Paragraph>(&block.content);
            if (tight && paragraph != nullptr) {
                html += prose(paragraph->text);
            } else {
                html += std::visit([&](const auto& content) { return write(content); }, block.content) + '\n';
            }
        }
        return html;
    }

private:
    [[nodiscard]] std::string run_html(const Run& run) const {
        if (run.in_html) return {};
        if (run.kind == Run::Kind::html) return run.text;
        if (run.kind == Run::Kind::line_break) return "<br>";
        std::string html = escape_markup(run.text);
        if (run.kind == Run::Kind::image) {
            return fmt::format(R"(<img src="{}{}" alt="{}">)", root_, percent_encoded(run.image), html);
        }
        if (run.kind == Run::Kind::note_mark) return fmt::format(R"(<sup id="{}">{}</sup>)", run.id, html);
        if (run.code) html = wrapped("code", html);
        if (run.italic) html = wrapped("em", html);
        if (run.bold) html = wrapped("strong", html);
        return run.struck ? wrapped("del", html) : html;
    }

    [[nodiscard]] std::string prose(const Prose& runs) const {
        std::string html;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const std::string& link = runs[i].link;
            if (!link.empty() && (i == 0 || runs[i - 1].link != link)) {
                html += fmt::format(R"(<a href="{}{}">)", scheme_of(link).empty() ? root_ : "", escape_markup(link));
            }
            html += run_html(runs[i]);
            if (!link.empty() && (i + 1 == runs.size() || runs[i + 1].link != link)) html += "</a>";
        }
        return html;
    }

    [[nodiscard]] std::string write(const Heading& heading) const {
        // The page's title is its only first-level heading.
        return former_id(heading.id) + fmt::format(R"(<h{0} id="{1}">{2}</h{0}>)", std::max(heading.level, 2),
                                                   escape_markup(heading.id), prose(heading.text));
    }

    [[nodiscard]] std::string write(const Paragraph& paragraph) const { return wrapped("p", prose(paragraph.text)); }

    std::string write(const BlockQuote& quote) {
        if (quote.alert.empty()) return wrapped("blockquote", blocks(quote.blocks));
        return fmt::format(R"(<blockquote class="alert {}"><p class="alert-title">{}</p>{}</blockquote>)", quote.alert,
                           escape_markup(words_.say("site.alert." + quote.alert)), blocks(quote.blocks));
    }

    static std::string write(const Divider& /*divider*/) { return "<hr>"; }
    static std::string write(const HtmlBlock& block) { return block.html; }

    static std::string write(const CodeBlock& block) {
        const std::string language = block.language.empty() ? "" : " class=\"language-" + slug(block.language) + '"';
        return fmt::format(R"(<pre tabindex="0"><code{}>{}</code></pre>)", language, escape_markup(block.text));
    }

    std::string footnotes(const List& list) {
        std::string items = "\n";
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            items += fmt::format(R"(<li id="{}">{} <a href="#{}" aria-label="{}">↑</a></li>)", list.notes[i].id,
                                 blocks(list.items[i], list.tight), list.notes[i].mark_id,
                                 escape_markup(words_.say("site.back-to-text"))) +
                     '\n';
        }
        return fmt::format(R"(<section class="footnotes" aria-label="{}"><ol>{}</ol></section>)",
                           escape_markup(words_.say("site.footnotes")), items);
    }

    std::string write(const List& list) {
        if (!list.notes.empty()) return footnotes(list);
        std::string items = "\n";
        for (const Blocks& item : list.items) items += wrapped("li", blocks(item, list.tight)) + '\n';
        return list.start ? fmt::format(R"(<ol start="{}">{}</ol>)", *list.start, items) : wrapped("ul", items);
    }

    [[nodiscard]] std::string write(const Table& table) const {
        // Past this, even small type will not keep its words whole across a sheet.
        constexpr std::size_t letters_on_paper = 140;
        const std::size_t letters = least_letters(table);
        std::string html = fmt::format(R"(<div class="table{}" tabindex="0" style="--letters: {}"><table>)",
                                       letters > letters_on_paper ? " crowded" : "", letters);
        for (const std::vector<Prose>& row : table.rows) {
            const bool heading = &row == table.rows.data();
            std::string cells;
            for (std::size_t column = 0; column < row.size(); ++column) {
                const Table::Align align = table.columns[column];
                cells += fmt::format("<{0}{1}>{2}</{0}>", heading ? "th" : "td",
                                     align == Table::Align::centre  ? R"( class="centre")"
                                     : align == Table::Align::right ? R"( class="right")"
                                                                    : "",
                                     prose(row[column]));
            }
            html += '\n' + (heading ? wrapped("thead", wrapped("tr", cells)) : wrapped("tr", cells));
        }
        return html + "\n</table></div>";
    }

    std::string write(const PlacedFigure& figure) {
        return former_id(figure.id) + figures_.html(figure, prose(figure.caption));
    }

    [[nodiscard]] std::string former_id(const std::string& id) const {
        const auto former = document_.former_ids.find(id);
        return former == document_.former_ids.end() ? "" : "<span id=\"" + escape_markup(former->second) + "\"></span>";
    }

    const Document& document_;
    const Wording& words_;
    std::string root_;
    FigureWriter figures_;
};

}  // namespace

std::string body_html(const Site& site, const Document& document, const std::string& root) {
    return BodyWriter(site, document, root).blocks(document.blocks);
}

}  // namespace sponno
