#include "site/body.h"

#include <fmt/core.h>

#include "figure/panels.h"
#include "page/address.h"
#include "page/site_paths.h"
#include "render/render.h"
#include "report/markup.h"
#include "site/mustache.h"
#include "site/player.h"

namespace sponno {
namespace {

std::string wrapped(std::string_view tag, std::string_view html) { return fmt::format("<{0}>{1}</{0}>", tag, html); }

class BodyWriter {
public:
    BodyWriter(const Templates& templates, std::string root) : templates_(templates), root_(std::move(root)) {}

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
        if (run.kind == Run::Kind::html) return run.text;
        if (run.kind == Run::Kind::line_break) return "<br>";
        std::string html = escape_markup(run.text);
        if (run.kind == Run::Kind::image) {
            return fmt::format(R"(<img src="{}{}" alt="{}">)", root_, percent_encoded(run.image), html);
        }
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
        return fmt::format(R"(<h{0} id="{1}">{2}</h{0}>)", std::max(heading.level, 2), escape_markup(heading.id),
                           prose(heading.text));
    }

    [[nodiscard]] std::string write(const Paragraph& paragraph) const { return wrapped("p", prose(paragraph.text)); }
    std::string write(const BlockQuote& quote) { return wrapped("blockquote", blocks(quote.blocks)); }
    static std::string write(const Divider& /*divider*/) { return "<hr>"; }
    static std::string write(const HtmlBlock& block) { return block.html; }

    static std::string write(const CodeBlock& block) {
        const std::string language = block.language.empty() ? "" : " class=\"language-" + slug(block.language) + '"';
        return fmt::format(R"(<pre tabindex="0"><code{}>{}</code></pre>)", language, escape_markup(block.text));
    }

    std::string write(const List& list) {
        std::string items = "\n";
        for (const Blocks& item : list.items) items += wrapped("li", blocks(item, list.tight)) + '\n';
        return list.start ? fmt::format(R"(<ol start="{}">{}</ol>)", *list.start, items) : wrapped("ul", items);
    }

    [[nodiscard]] std::string write(const Table& table) const {
        std::string html = R"(<div class="table" tabindex="0"><table>)";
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

    TemplateData panel_data(const PlayedScene& played, const Panels& panels, std::size_t index) {
        const Panel& panel = panels.all()[index];
        const Drawing drawing = panels.draw(index, {.words = false, .forced = !played.outcome.ok()});
        TemplateList reasons(panel.reasons.begin(), panel.reasons.end());
        const Player player = player_of(played, panels, index);
        TemplateList steps;
        for (const PlayerStep& step : player.steps) {
            steps.emplace_back(
                TemplateObject{{"words", step.words}, {"motions", step.motions}, {"undone", step.undone}});
        }
        return TemplateObject{{"label", text_or_false(panels.all().size() > 1 ? panel.label : "")},
                              {"caption", text_or_false(panel.caption)},
                              {"reasons", reasons},
                              {"picture", render_svg(drawing, fmt::format("svg_{}", ++pictures_))},
                              {"overlay", player.overlay},
                              {"has_steps", !steps.empty()},
                              {"steps", steps}};
    }

    std::string write(const PlacedFigure& figure) {
        const PlayedScene& played = *figure.scene;
        const Panels& panels = panels_.try_emplace(&played, played.scene, played.outcome).first->second;
        TemplateList shown;
        for (std::size_t index = 0; index < panels.all().size(); ++index) {
            if (figure.panel.value_or(index) == index) shown.push_back(panel_data(played, panels, index));
        }
        TemplateData data = TemplateObject{{"id", figure.id},
                                           {"title", played.scene.title},
                                           {"description", text_or_false(played.scene.description)},
                                           {"caption", text_or_false(prose(figure.caption))},
                                           {"root", root_},
                                           {"width", fmt::format("{:.1f}", panels.view().width)},
                                           {"panels", shown}};
        for (const std::string type : {"svg", "pdf", "yaml"}) {
            data[type] = root_ + percent_encoded(site_path::figure(played.name, '.' + type));
        }
        return render_template(templates_, "figure.html", data);
    }

    const Templates& templates_;
    std::string root_;
    std::map<const PlayedScene*, Panels> panels_;
    std::size_t pictures_ = 0;
};

}  // namespace

std::string body_html(const Templates& templates, const Document& document, const std::string& root) {
    return BodyWriter(templates, root).blocks(document.blocks);
}

}  // namespace sponno
