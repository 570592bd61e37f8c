#include "handout/spare_room.h"

#include <iterator>
#include <utility>

namespace sponno {
namespace {

/// Puts `others` in the place of `count` slabs, and returns those.
Slabs replace_slabs(Slabs& slabs, std::size_t first, std::size_t count, Slabs others) {
    const auto begin = slabs.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = begin + static_cast<std::ptrdiff_t>(count);
    Slabs taken(std::make_move_iterator(begin), std::make_move_iterator(end));
    slabs.insert(slabs.erase(begin, end), std::make_move_iterator(others.begin()),
                 std::make_move_iterator(others.end()));
    return taken;
}

/// Takes the size on offer if there is room. Either way the next is then on offer, as it may fall better on the sheets.
void try_larger(Slabs& slabs, std::size_t first, Paper paper) {
    const SheetTally before = tally_sheets(slabs, paper);
    Slabs larger = std::exchange(slabs[first].larger, {});
    // Its place in the page has given the first slab these.
    larger.front().space_before = slabs[first].space_before;
    larger.front().bookmark = slabs[first].bookmark;
    for (const Region& region : slabs[first].drawing.regions) {
        if (region.kind == Region::Kind::anchor) larger.front().drawing.regions.push_back(region);
    }
    const std::size_t count = larger.size();
    Slabs smaller = replace_slabs(slabs, first, slabs[first].count, std::move(larger));
    const SheetTally after = tally_sheets(slabs, paper);
    if (after.sheets <= before.sheets && after.run_ons <= before.run_ons) return;
    Slabs refused = replace_slabs(slabs, first, count, std::move(smaller));
    slabs[first].larger = std::move(refused.front().larger);
}

}  // namespace

void use_spare_room(Slabs& slabs, Paper paper) {
    // Each figure grows by one size in a round, so that the first does not take all the room.
    for (bool offered = true; offered;) {
        offered = false;
        for (std::size_t i = 0; i < slabs.size(); ++i) {
            if (slabs[i].larger.empty()) continue;
            try_larger(slabs, i, paper);
            offered = true;
        }
    }
}

}  // namespace sponno
