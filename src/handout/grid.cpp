#include "handout/grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "drawing/shaping.h"
#include "yaml/characters.h"

namespace sponno {
namespace {

/// A longer word, such as an address, is broken rather than let it squeeze the other columns.
constexpr double longest_whole_word = 45;
constexpr double least_gutter = 2;
constexpr double least_picture = 15;
/// A cell of many words is not made narrower than this.
constexpr double least_prose = 24;

/// A little extra, which keeps kerning from wrapping what was measured to fit.
double with_slack(double width) { return width * 1.02 + 0.3; }

/// The width of the longest stretch that has no space, whatever its styles.
double longest_word(const Phrases& phrases) {
    double longest = 0;
    double word = 0;
    bool after_number = false;
    for (const Phrase& phrase : phrases) {
        for (std::string_view rest = phrase.text; !rest.empty();) {
            const std::string_view part = rest.substr(0, std::max<std::size_t>(rest.find_first_of(" \n"), 1));
            const bool space = part[0] == ' ' || part[0] == '\n';
            rest.remove_prefix(space ? 1 : part.size());
            // A number is not parted from its unit.
            const bool ends_word = space && !(after_number && rest.starts_with("mm"));
            word = ends_word ? 0 : word + text_width(space ? " " : part, phrase.font);
            after_number = !space && is_digit(part.back());
            longest = std::max(longest, word);
        }
    }
    return std::min(with_slack(longest), longest_whole_word);
}

std::vector<double> least_widths(const Grid& grid) {
    std::vector<double> widths(grid.alignments.size());
    for (const std::vector<Cell>& row : grid.rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            double one_line = 0;
            for (const Phrase& phrase : row[i].phrases) one_line += text_width(phrase.text, phrase.font);
            widths[i] = std::max({widths[i], longest_word(row[i].phrases), std::min(one_line / 3, least_prose)});
            for (const Drawing& picture : row[i].pictures) {
                widths[i] = std::max(widths[i], std::min(picture.width, least_picture));
            }
        }
    }
    return widths;
}

double total_of(const std::vector<double>& widths, double gutter) {
    return std::accumulate(widths.begin(), widths.end(), gutter * static_cast<double>(widths.size() - 1));
}

/// Each column gets its longest word. Of the rest, narrow columns get all that they want, and the wide ones share.
std::vector<double> column_widths(const Grid& grid, std::vector<double> widths, double spare, double room) {
    std::vector<double> wants(widths.size());
    for (const std::vector<Cell>& row : grid.rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            wants[i] = std::max(wants[i], with_slack(set_paragraph(row[i].phrases, room).width) - widths[i]);
            for (const Drawing& picture : row[i].pictures) wants[i] = std::max(wants[i], picture.width - widths[i]);
        }
    }
    std::vector<std::size_t> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return wants[a] < wants[b]; });
    for (std::size_t i = 0; i < order.size(); ++i) {
        const double share = std::min(wants[order[i]], spare / static_cast<double>(order.size() - i));
        widths[order[i]] += share;
        spare -= share;
    }
    return widths;
}

Drawing set_cell(const Cell& cell, double width, double alignment) {
    std::vector<Drawing> lines;
    for (const Drawing& picture : cell.pictures) {
        const double scale = std::min(1.0, width / picture.width);
        lines.emplace_back(Drawing{picture.width * scale, picture.height * scale + 0.5}).place(picture, {}, scale);
    }
    for (Drawing& line : set_lines(cell.phrases, width)) lines.push_back(std::move(line));
    Drawing set;
    for (Drawing& line : lines) {
        const double indent = (width - line.width) * alignment;
        set.stack(std::move(line), 0, indent);
    }
    return set;
}

void add_rows(Slabs& slabs, const Grid& grid, const std::vector<double>& least, double width) {
    const double gaps = std::max(static_cast<double>(least.size()) - 1, 1.0);
    const double gutter = std::clamp((width - total_of(least, 0)) / gaps, least_gutter, 3.5);
    const std::vector<double> widths = column_widths(grid, least, width - total_of(least, gutter), width);
    const double total = total_of(widths, gutter);

    const std::size_t first = slabs.size();
    for (const std::vector<Cell>& cells : grid.rows) {
        Drawing row{total};
        double x = 0;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            Drawing cell = set_cell(cells[i], widths[i], grid.alignments[i]);
            row.height = std::max(row.height, cell.height);
            row.place(std::move(cell), {x, grid.padding});
            x += widths[i] + gutter;
        }
        row.height += 2 * grid.padding;
        const bool heading = slabs.size() == first;
        row.line({{0, row.height}, {total, row.height}}, heading ? Pen{style::ink, 0.3} : Pen{style::hairline, 0.15});
        slabs.push_back({.drawing = std::move(row),
                         .space_before = heading && first > 0 ? 4.0 : 0,
                         .keep_with_next = heading,
                         .reminder = heading ? Drawing{} : slabs[first].drawing});
    }
}

/// The first column, and those from `from` up to `to`.
template <typename Item>
std::vector<Item> some_columns(const std::vector<Item>& all, std::size_t from, std::size_t to) {
    std::vector<Item> some{all.front()};
    for (std::size_t i = from; i < to; ++i) some.push_back(all[i]);
    return some;
}

}  // namespace

bool fits_across(const Grid& grid, double width) { return total_of(least_widths(grid), least_gutter) <= width; }

Slabs set_grid(const Grid& grid, double width) {
    std::vector<double> least = least_widths(grid);
    for (double& each : least) each = std::min(each, (width - least_gutter) / 2);
    // The parts are of about one width, so that the last is not a stray column.
    const double total = total_of(least, least_gutter);
    const double enough = least.front() + (total - least.front()) / std::ceil(total / width);
    Slabs slabs;
    for (std::size_t from = 1, to = 1; slabs.empty() || from < least.size(); from = to) {
        to = std::min(from + 1, least.size());
        const auto width_to = [&](std::size_t end) { return total_of(some_columns(least, from, end), least_gutter); };
        while (to < least.size() && width_to(to) < enough && width_to(to + 1) <= width) ++to;
        Grid part{.alignments = some_columns(grid.alignments, from, to), .padding = grid.padding};
        for (const std::vector<Cell>& row : grid.rows) part.rows.push_back(some_columns(row, from, to));
        add_rows(slabs, part, some_columns(least, from, to), width);
    }
    return slabs;
}

}  // namespace sponno
