#include "solver/search/links.h"

#include "model/tolerance.h"

namespace sponno::search {
namespace {

enum class Form { direct, pivot, turn, elbow };

/// A link that has been priced but not yet built.
struct Offer {
    Form form = Form::direct;
    Spot spot = Spot::centre;
    bool reversed = false;  ///< The pivot, turn or shift comes second.
    bool single = true;
    std::int64_t price = 0;
};

/// mm. A second step shorter than this is left out.
constexpr double no_step = 1e-5;
/// Degrees. A step that turns more than this cannot count as straight, and so passes through nothing.
constexpr double real_turn = 1;

Point spot_of(const Stance& stance, Size size, Spot spot) {
    const Point right = (stance.right - stance.left) * (1 / size.width);
    const Point own = own_spot(size, spot);
    return stance.pose.at + right * own.x - rightward(right) * own.y;
}

Step direct_step(const Pose& from, const Pose& to) { return {StepKind::direct, Motion::direct(from, to)}; }

Link build(const Offer& offer, const Stance& from, const Stance& to, Size size) {
    const double angle = turn_between(from.pose.facing, to.pose.facing);
    const auto pivot = [&](const Stance& at, const Pose& first, const Pose& second) {
        return Step{StepKind::pivot, {first, second, angle, spot_of(at, size, offer.spot)}};
    };
    const auto turn = [](const Pose& first, const Pose& second) { return Step{StepKind::turn, {first, second, 180}}; };
    const Pose& a = from.pose;
    const Pose& b = to.pose;
    if (offer.single) {
        return {{offer.form == Form::pivot  ? pivot(from, a, b)
                 : offer.form == Form::turn ? turn(a, b)
                                            : direct_step(a, b)},
                1};
    }
    if (offer.form == Form::elbow) {
        const Point own = a.to_own(b.at);
        const Pose elbow = a.moved(offer.reversed ? Point{0, own.y} : Point{own.x, 0});
        return {{direct_step(a, elbow), direct_step(elbow, b)}, 2};
    }
    if (offer.reversed) {
        const Pose via = offer.form == Form::turn ? Footprint{b, size}.turned_about()
                                                  : b.pivoted(spot_of(to, size, offer.spot), -angle);
        return {{direct_step(a, via), offer.form == Form::turn ? turn(via, b) : pivot(to, via, b)}, 2};
    }
    const Pose via = offer.form == Form::turn ? Footprint{a, size}.turned_about()
                                              : a.pivoted(spot_of(from, size, offer.spot), angle);
    return {{offer.form == Form::turn ? turn(a, via) : pivot(from, a, via), direct_step(via, b)}, 2};
}

class Offers {
public:
    Offers(const Stance& from, const Stance& to, Size size, const Setting& setting) : setting_(setting) {
        const double angle = turn_between(from.pose.facing, to.pose.facing);
        if (std::abs(angle) < rounding) {
            add({Form::direct}, ruler(from, to));
            const Point own = from.pose.to_own(to.pose.at);
            const double both = std::abs(own.x) + std::abs(own.y);
            if (std::min(std::abs(own.x), std::abs(own.y)) > no_step) add_pair({Form::elbow}, {both, both}, false);
        } else {
            if (std::abs(angle) > 90) add_turns(from, to, size);
            add_pivots(from, to, size, angle);
            add({Form::direct}, ruler(from, to));
        }
    }

    [[nodiscard]] std::span<const Offer> cheapest_first() const { return {offers_.data(), count_}; }

private:
    void add(Offer offer, Travel travel) {
        const double total = (setting_.before.travel + travel + setting_.after.travel).distance();
        if (total > setting_.limit) return;
        offer.price = sort_key(total + (offer.single ? 0 : setting_.step_price + 0.001));
        std::size_t place = count_++;
        for (; place > 0 && offers_[place - 1].price > offer.price; --place) offers_[place] = offers_[place - 1];
        offers_[place] = offer;
    }

    void add_pair(Offer offer, Travel travel, bool single) {
        offer.single = single;
        add(offer, travel);
        offer.reversed = true;
        if (!single) add(offer, travel);
    }

    void add_pivots(const Stance& from, const Stance& to, Size size, double angle) {
        const double chord = 2 * heading(std::abs(angle) / 2).x;
        const double diagonal = length({size.width, size.depth});
        // Each spot, with its distances from the front corners.
        const std::array<std::pair<Spot, Travel>, 5> spots{{{Spot::front_left, {0, size.width}},
                                                            {Spot::front_right, {size.width, 0}},
                                                            {Spot::centre, {diagonal / 2, diagonal / 2}},
                                                            {Spot::rear_left, {size.depth, diagonal}},
                                                            {Spot::rear_right, {diagonal, size.depth}}}};
        for (const auto& [spot, radii] : spots) {
            const double slide = distance(spot_of(from, size, spot), spot_of(to, size, spot));
            add_pair({Form::pivot, spot}, {slide + chord * radii.left, slide + chord * radii.right}, slide < no_step);
        }
    }

    void add_turns(const Stance& from, const Stance& to, Size size) {
        const double diagonal = length({size.width, size.depth});
        const auto rest = [&](const Stance& turned, const Stance& other) {
            return Travel{distance(spot_of(turned, size, Spot::rear_right), other.left),
                          distance(spot_of(turned, size, Spot::rear_left), other.right)};
        };
        const bool single = rest(from, to).distance() < no_step;
        add({Form::turn, Spot::centre, false, single}, rest(from, to) + Travel{diagonal, diagonal});
        if (!single) add({Form::turn, Spot::centre, true, false}, rest(to, from) + Travel{diagonal, diagonal});
    }

    const Setting& setting_;
    std::array<Offer, 13> offers_;
    std::size_t count_ = 0;
};

std::optional<Link> tested(Space& space, Link link, const Setting& setting) {
    if (link.count == 2 && !space.is_free(link.held[0].motion.to)) return std::nullopt;
    // Most steps that turn are blocked half-way, and one pose is far quicker to test than a sweep.
    for (const Step& step : link.steps()) {
        if (step.kind != StepKind::turn && std::abs(step.motion.by) > real_turn && !space.is_free(step.motion.at(0.5)))
            return std::nullopt;
    }
    const auto leg = space.try_steps(link.steps());
    if (!leg || !setting.before.may_precede(*leg)) return std::nullopt;
    const Leg so_far = setting.before.then(*leg);
    if (!so_far.may_precede(setting.after)) return std::nullopt;
    if ((so_far.travel + setting.after.travel).distance() > setting.limit) return std::nullopt;
    link.leg = *leg;
    return link;
}

}  // namespace

std::optional<Link> single_link(Space& space, const Step& step, const Setting& setting) {
    return tested(space, {{step}, 1}, setting);
}

std::optional<Link> cheapest_link(Space& space, const Stance& from, const Stance& to, const Setting& setting,
                                  std::size_t tries) {
    if ((setting.before.travel + ruler(from, to) + setting.after.travel).distance() > setting.limit)
        return std::nullopt;
    const Offers offers(from, to, space.size(), setting);
    for (const Offer& offer : offers.cheapest_first()) {
        if (tries-- == 0) break;
        if (auto link = tested(space, build(offer, from, to, space.size()), setting)) return link;
    }
    return std::nullopt;
}

}  // namespace sponno::search
