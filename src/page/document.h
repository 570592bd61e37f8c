#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/outcome.h"
#include "model/scene.h"

namespace sponno {

/// A stretch of text in one style. Entities are decoded and placeholders filled: `text` is what the reader sees.
struct Run {
    enum class Kind {
        text,
        line_break,
        image,      ///< A picture of the author's own, at `image`; `text` describes it.
        html,       ///< Raw HTML, on a page that has turned it on. For paper, the runs `in_html` follow it.
        note_mark,  ///< The number of a footnote, which `link` leads to.
    };

    Kind kind = Kind::text;
    std::string text;
    bool bold = false;
    bool italic = false;
    bool code = false;
    bool struck = false;
    /// Empty; or an address with a scheme; or a path from the top of the site, such as "gaps.html#examples".
    std::string link;
    std::string image;     ///< A path from the top of the site, which is also its path in the source folder.
    std::string id;        ///< Of a footnote's mark, for the way back.
    bool in_html = false;  ///< Stands on paper for some raw HTML, which the site shows in its place.
};

using Prose = std::vector<Run>;

/// The words alone.
inline std::string plain_text(const Prose& prose) {
    std::string text;
    for (const Run& run : prose) {
        if (run.kind == Run::Kind::html || run.kind == Run::Kind::note_mark) continue;
        text += run.kind == Run::Kind::line_break ? " " : run.text;
    }
    return text;
}

/// A scene that has been read and played.
struct PlayedScene {
    /// Its path from the top of the source folder without the extension, such as "gaps/dog-leg". No two are the same.
    std::string name;
    Scene scene;
    Outcome outcome;
    std::string table_fragment;  ///< What opens it in the table; empty if the site has none.
};

struct Block;
using Blocks = std::vector<Block>;

struct Heading {
    int level = 1;  ///< 1 to 6. The page's title is not among the blocks.
    Prose text;
    std::string id;  ///< Unique in the page.
};

struct Paragraph {
    Prose text;
};

struct List {
    struct Note {
        std::string id;
        std::string mark_id;  ///< Of its first mark.
    };

    std::optional<unsigned> start;  ///< The first number; absent for bullets.
    bool tight = true;              ///< No space between the items.
    std::vector<Blocks> items;
    std::vector<Note> notes;  ///< One for each item, if these are the page's footnotes.
};

struct BlockQuote {
    Blocks blocks;
    std::string alert;  ///< "note", "tip", "important", "warning" or "caution"; empty for a plain quotation.
};

struct CodeBlock {
    std::string language;
    std::string text;  ///< Each line ends in a newline.
};

struct Table {
    enum class Align { left, centre, right };

    std::vector<Align> columns;
    std::vector<std::vector<Prose>> rows;  ///< The first is the heading. Each has a cell for every column.
};

/// A line across the page.
struct Divider {};

/// Raw HTML, on a page that has turned it on.
struct HtmlBlock {
    std::string html;
    Prose on_paper;
};

/// A scene placed in a page.
struct PlacedFigure {
    std::shared_ptr<const PlayedScene> scene;  ///< Never null.
    std::optional<std::size_t> panel;          ///< An index into the scene's `figures`; absent for all of them.
    Prose caption;                             ///< The page's own, for the whole figure; may be empty.
    std::string id;                            ///< Unique in the page.
};

struct Block {
    std::variant<Heading, Paragraph, List, BlockQuote, CodeBlock, Table, Divider, HtmlBlock, PlacedFigure> content;
};

/// One page, ready to be set as HTML or on paper.
struct Document {
    std::string name;  ///< Its path from the top of the source folder without the extension, such as "gaps".
    std::string title;
    std::string summary;  ///< A sentence for the index; may be empty.
    Blocks blocks;
    std::string title_id;  ///< If the title was written as a heading.
    /// Ids once lost their combining marks, and links to those still work. By the id of today.
    std::map<std::string, std::string> former_ids;
};

/// Calls `visit` on each block in reading order, those inside lists and quotations included.
template <typename Visit>
void for_each_block(const Blocks& blocks, const Visit& visit) {
    for (const Block& block : blocks) {
        visit(block);
        if (const auto* quote = std::get_if<BlockQuote>(&block.content)) for_each_block(quote->blocks, visit);
        if (const auto* list = std::get_if<List>(&block.content)) {
            for (const Blocks& item : list->items) for_each_block(item, visit);
        }
    }
}

}  // namespace sponno
