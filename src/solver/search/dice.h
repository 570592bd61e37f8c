#pragma once

#include <cmath>
#include <random>

namespace sponno::search {

/// A fixed sequence of numbers that spreads a search's trials. It is the same in every run and on every machine, which
/// the standard distributions are not.
class Dice {
public:
    /// In [0, 1).
    double fraction() { return static_cast<double>(engine_() - 1) / std::minstd_rand::max(); }
    double between(double low, double high) { return low + (high - low) * fraction(); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(fraction() * static_cast<double>(count)); }
    bool chance(double probability) { return fraction() < probability; }
    double sign() { return chance(0.5) ? 1 : -1; }

private:
    std::minstd_rand engine_;
};

}  // namespace sponno::search
