#pragma once

#include <algorithm>
#include <vector>

namespace sponno::testing {

inline double median(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

}  // namespace sponno::testing
