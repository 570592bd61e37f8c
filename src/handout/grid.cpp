#include "handout/grid.h"

#include <numeric>

namespace sponno {
namespace {

/// Narrow columns get all that they want, and the wide ones share what is left.
std::vector<double> column_widths(const Grid& grid, double room) {
    std::vector<double> widths(grid.alignments.size());
    for (const std::vector<Phrases>& row : grid.rows) {
        // The little extra keeps kerning from wrapping a cell that was measured to fit.
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] = std::max(widths[i], set_paragraph(row[i], room).width * 1.02 + 0.3);
    }
    std::vector<std::size_t> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return widths[a] < widths[b]; });
    for (std::size_t i = 0; i < order.size(); ++i) {
        double& width = widths[order[i]];
        width = std::min(width, room / static_cast<double>(order.size() - i));
        room -= width;
    }
    return widths;
}

}  // namespace

Slabs set_grid(const Grid& grid, double width) {
    const auto count = static_cast<double>(grid.alignments.size());
    const double gutter = std::min(3.5, width / count / 5);
    const std::vector<double> widths = column_widths(grid, width - gutter * (count - 1));
    const double total = std::accumulate(widths.begin(), widths.end(), gutter * (count - 1));

    Slabs slabs;
    for (const std::vector<Phrases>& cells : grid.rows) {
        Drawing row{total};
        double x = 0;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            Drawing cell;
            for (Drawing& line : set_lines(cells[i], widths[i])) {
                const double indent = (widths[i] - line.width) * grid.alignments[i];
                cell.stack(std::move(line), 0, indent);
            }
            row.height = std::max(row.height, cell.height);
            row.place(std::move(cell), {x, grid.padding});
            x += widths[i] + gutter;
        }
        row.height += 2 * grid.padding;
        const bool heading = slabs.empty();
        row.line({{0, row.height}, {total, row.height}}, heading ? Pen{style::ink, 0.3} : Pen{style::hairline, 0.15});
        slabs.push_back(
            {.drawing = std::move(row), .keep_with_next = heading, .reminder = heading ? Drawing{} : slabs[0].drawing});
    }
    return slabs;
}

}  // namespace sponno
