#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "model/allowance.h"
#include "model/edition.h"

namespace sponno {

/// The rules of one move: an edition at one scale and measure, in mm, less those that are waived.
class Rulebook {
public:
    Rulebook(std::shared_ptr<const Edition> edition, Units units, std::span<const RuleId> waived = {});

    [[nodiscard]] const std::shared_ptr<const Edition>& edition() const { return edition_; }
    [[nodiscard]] double base_width() const { return units_.base_width; }

    [[nodiscard]] bool judges(RuleId rule) const;
    /// Those in force that restrict a move.
    [[nodiscard]] const std::vector<const Rule*>& restrictions() const { return restrictions_; }
    /// Whether a report leads with the first rather than the second.
    [[nodiscard]] bool leads(RuleId first, RuleId second) const;
    /// In mm or degrees.
    [[nodiscard]] double setting(RuleId rule, std::string_view name) const;

    [[nodiscard]] const Troop& troop(const Element& element) const;
    [[nodiscard]] Allowance allowance(const Element& element, ElementId id, Going going = Going::good) const;

private:
    std::shared_ptr<const Edition> edition_;
    Units units_;
    std::vector<RuleId> in_force_;
    std::vector<const Rule*> restrictions_;
};

}  // namespace sponno
