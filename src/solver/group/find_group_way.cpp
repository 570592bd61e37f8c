#include "solver/group/find_group_way.h"

#include <algorithm>
#include <numeric>

#include "model/tolerance.h"
#include "rules/contact.h"
#include "rules/distance.h"
#include "rules/groups/shift.h"
#include "solver/group/group_ways.h"
#include "solver/search/dice.h"

namespace sponno {
namespace {

/// mm, in the frame of a stated end. An end that was typed may lie just outside what steps can reach, or just inside
/// something, when one of these does not.
constexpr std::array<Point, 6> nudges{{{0, 0.5}, {0, -0.5}, {0.3, 0.6}, {-0.3, 0.6}, {0.4, 0}, {-0.4, 0}}};
constexpr std::size_t wandering_trials = 2500;
/// mm that a way may fall short of being possible, and so miss its end by.
constexpr double typing_slack = 0.4;

class GroupSearch {
public:
    GroupSearch(const Body& body, const Pose& end)
        : body_(body),
          end_(end),
          direct_{body.start(), {named_step(Motion::direct(body.start(), end), body.position()[body.guide()].size)}},
          party_(body.ends(body.paths(likely_way()))),
          // A way that ends only near to a sound end may touch an enemy that the end does not.
          end_is_sound_(check_body(body.position(), body.rules(), placed()).empty()),
          order_(party_.size()) {
        std::iota(order_.begin(), order_.end(), 0);
        for (const auto& [id, pose] : party_) {
            grounds_.push_back(ground_within_reach(body.mover(id, party_), pose));
            if (body.is_column() && id != body.guide()) continue;
            range_ = std::min(range_, grounds_.back().greatest_allowance() + beyond_tolerance);
        }
    }

    /// Tries one wheel, then two, then one that a hand could not tell apart, then three, then the rest.
    std::vector<Judged> run() {
        const Pose& start = body_.start();
        const WheelPoints& points = body_.wheel_points();
        std::vector<Path> exact;
        std::vector<Path> near_enough;
        for (Path& way : ways_with_one_wheel(start, end_, points)) {
            const double off = end_error(way);
            if (off <= drawing_tolerance) (off <= tolerance / 2 ? exact : near_enough).push_back(std::move(way));
        }
        if (try_each(exact)) return std::move(found_);
        const std::vector<Path> two_wheels = ways_with_two_wheels(start, end_, points, range_);
        if (try_each(two_wheels) || try_each(near_enough)) return std::move(found_);
        const std::vector<Path> three_wheels = ways_with_three_wheels(start, end_, points, range_);
        if (try_each(three_wheels) || try_the_unlikely() || !found_.empty()) return std::move(found_);

        const bool too_far = body_.distance(body_.paths(direct_)) > range_;
        const Path* attempt = exact.empty() ? first_affordable(two_wheels) : &exact.front();
        if (attempt == nullptr) attempt = near_enough.empty() ? first_affordable(three_wheels) : &near_enough.front();
        std::vector<Judged> judged = attempt != nullptr ? body_.judge(*attempt) : with_no_way(too_far);
        if (!too_far) judged.front().proof = Proof::search;
        return judged;
    }

private:
    /// Where the rest of a column ends depends on the way, and this is the plainest.
    [[nodiscard]] Path likely_way() const {
        if (!body_.is_column()) return direct_;
        std::vector<Path> ways = ways_with_one_wheel(body_.start(), end_, body_.wheel_points());
        for (Path& way : ways_with_two_wheels(body_.start(), end_, body_.wheel_points(),
                                              body_.rules().base_width() + 2 * body_.distance(body_.paths(direct_)))) {
            ways.push_back(std::move(way));
        }
        const Size size = body_.position()[body_.guide()].size;
        const auto reaches = [&](const Path& way) { return corner_error(size, way.end(), end_) <= drawing_tolerance; };
        const auto way = std::find_if(ways.begin(), ways.end(), reaches);
        return way == ways.end() ? direct_ : *way;
    }

    /// Those whose ends are stated, by the guide's.
    [[nodiscard]] std::span<const Member> placed() const {
        return body_.is_column() ? std::span(party_).subspan(body_.guide_index(), 1) : std::span(party_);
    }

    /// The furthest that any of those ends from where it should.
    [[nodiscard]] double end_error(const Path& way) const {
        if (body_.is_column()) return corner_error(body_.position()[body_.guide()].size, way.end(), end_);
        const std::vector<Path> paths = body_.paths(way);
        double worst = 0;
        for (std::size_t i = 0; i < paths.size(); ++i) {
            worst = std::max(worst, corner_error(grounds_[i].size(), paths[i].end(), party_[i].end));
        }
        return worst;
    }

    /// A quick test, on ground that was marked once for the stated end.
    bool is_open(const Path& way) {
        const std::vector<Path> paths = body_.paths(way);
        const double distance = body_.distance(paths);
        if (distance > range_) return false;
        const auto stopped = std::find_if(order_.begin(), order_.end(), [&](std::size_t i) {
            return !grounds_[i].admits(paths[i]) || check_rest(grounds_[i], paths[i].end());
        });
        if (stopped == order_.end()) {
            std::vector<Allowance> own;
            for (std::size_t i = 0; i < paths.size(); ++i) own.push_back(grounds_[i].allowance_for(paths[i]));
            const Allowance allowance = body_.allowance(own);
            return distance <= allowance.mm + beyond_tolerance &&
                   (allowance.source != Allowance::Source::missing || found_.empty());
        }
        // The element that could not take this way most likely cannot take the next.
        std::rotate(order_.begin(), stopped, stopped + 1);
        return false;
    }

    /// Keeps the first legal way; or, until there is one, the first that only a missing figure leaves in doubt.
    bool take_if_legal(const Path& way) {
        if (end_is_sound_ && !check_body(body_.position(), body_.rules(), body_.ends(body_.paths(way))).empty())
            return false;
        std::vector<Judged> judged = body_.judge(way);
        const auto breaks = [](const Judged& part) { return !part.judgement.breaches.empty(); };
        if (std::any_of(judged.begin(), judged.end(), breaks)) return false;
        found_ = std::move(judged);
        return std::all_of(found_.begin(), found_.end(), [](const Judged& part) { return part.judgement.legal(); });
    }

    bool try_each(const std::vector<Path>& ways) {
        return std::any_of(ways.begin(), ways.end(),
                           [&](const Path& way) { return is_open(way) && take_if_legal(way); });
    }

    /// A way that ends only near the end will do, unless that is lined up in contact and would then not be.
    [[nodiscard]] std::vector<Path> those_near(std::vector<Path> ways) const {
        const bool in_contact = std::any_of(party_.begin(), party_.end(), [&](const Member& member) {
            return front_contact(body_.position(), member.id, member.end).lined_up.has_value();
        });
        std::erase_if(ways,
                      [&](const Path& way) { return end_error(way) > (in_contact ? tolerance : drawing_tolerance); });
        return ways;
    }

    bool try_near(std::vector<Path> ways) { return try_each(those_near(std::move(ways))); }

    /// What a zone admits may follow from the end, and so differ for one that is only a hair from the stated end.
    bool try_on_their_own_ground(const std::vector<Path>& ways) {
        const auto has_a_zone = [](const Ground& ground) {
            return std::any_of(ground.zones().begin(), ground.zones().end(),
                               [](const Zone& zone) { return !zone.solid; });
        };
        if (!found_.empty() || std::none_of(grounds_.begin(), grounds_.end(), has_a_zone)) return false;
        return std::any_of(ways.begin(), ways.end(), [&](const Path& way) { return take_if_legal(way); });
    }

    /// Whether the end is so far off, or so far into something, that no way could end near it.
    [[nodiscard]] bool is_hopeless() const {
        if (body_.distance(body_.paths(direct_)) > range_ + drawing_tolerance) return true;
        for (std::size_t i = 0; i < party_.size(); ++i) {
            if (body_.is_column() && i != body_.guide_index()) continue;
            const auto overlap = check_rest(grounds_[i], party_[i].end);
            if (overlap && (overlap->amount == 0 || overlap->amount > drawing_tolerance + tolerance)) return true;
        }
        return false;
    }

    bool try_the_unlikely() {
        if (is_hopeless()) return false;
        const Pose& start = body_.start();
        const WheelPoints& points = body_.wheel_points();
        const Rulebook& rules = body_.rules();
        if (rules.judges(rule::group_shift) && ends_lined_up(body_.position(), rules, party_) &&
            try_each(ways_with_a_shift(start, end_, points, range_, rules.setting(rule::group_shift, "most")))) {
            return true;
        }
        std::vector<Path> plain = wheel_straight_wheel(start, end_, points, typing_slack);
        for (Path& way : ways_with_one_wheel(start, end_, points)) plain.push_back(std::move(way));
        std::erase_if(plain, [&](const Path& way) { return end_error(way) > 2 * drawing_tolerance; });
        const std::vector<Path> much_like = those_near(ways_much_like(plain, points, typing_slack));
        if (try_near(plain) || try_each(much_like)) return true;
        for (const Point nudge : nudges) {
            if (try_near(ways_with_two_wheels(start, end_.moved(nudge), points, range_))) return true;
        }
        return try_near(ways_with_three_wheels(start, end_.moved(nudges.front()), points, range_)) || wander() ||
               try_on_their_own_ground(much_like);
    }

    /// Any number of wheels: a tree of open steps grows from the start, and each new pose is joined to the end.
    bool wander() {
        const WheelPoints& points = body_.wheel_points();
        const double frontage = distance(points.left, points.right);
        search::Dice dice;
        const auto some_step = [&](Path& path, double room) {
            const double size = room * dice.fraction() * dice.fraction();
            if (dice.chance(0.4)) return add_forward(path, size);
            add_wheel(path, points, std::min(90.0, degrees(size / frontage)) * dice.sign());
        };
        const auto least_cost = [&](Path path) {
            path.steps.push_back({StepKind::direct, Motion::direct(path.end(), end_)});
            return body_.distance(body_.paths(path));
        };
        std::vector<Path> tree{{body_.start()}};
        for (std::size_t trial = 0; trial < wandering_trials; ++trial) {
            Path path = tree[dice.below(tree.size())];
            const double room = range_ - body_.distance(body_.paths(path));
            some_step(path, room);
            if (least_cost(path) > range_ || !is_open(path)) continue;
            tree.push_back(path);

            // The last step is chosen too, by finding where it would start from.
            Path last{{}};
            if (dice.chance(0.7)) some_step(last, room);
            const Pose rejoin = end_.pivoted(end_.at, -last.end().facing).moved(-last.end().at);
            std::vector<Path> ways =
                wheel_straight_wheel(path.end(), rejoin, points, trial % 2 == 0 ? 0 : typing_slack);
            for (Path& way : ways) {
                way.start = path.start;
                way.steps.insert(way.steps.begin(), path.steps.begin(), path.steps.end());
                if (last.steps.empty()) continue;
                add_wheel(way, points, last.steps.front().motion.by);
                if (last.steps.front().kind == StepKind::forward) add_forward(way, last.end().at.y);
            }
            if (try_near(std::move(ways))) return true;
        }
        return false;
    }

    [[nodiscard]] const Path* first_affordable(const std::vector<Path>& ways) const {
        const auto way = std::find_if(ways.begin(), ways.end(),
                                      [&](const Path& each) { return body_.distance(body_.paths(each)) <= range_; });
        return way == ways.end() ? nullptr : &*way;
    }

    /// An end that a group's steps cannot reach breaks its shape, unless they lead there plainly and it is only too
    /// far.
    [[nodiscard]] std::vector<Judged> with_no_way(bool too_far) const {
        const auto is_gentle = [](const Step& step) { return std::abs(step.motion.by) <= 90; };
        for (const Path& way : wheel_straight_wheel(body_.start(), end_, body_.wheel_points())) {
            if (too_far && std::all_of(way.steps.begin(), way.steps.end(), is_gentle)) return body_.judge(way);
        }
        std::vector<Judged> judged = body_.judge(direct_);
        judged.front().judgement.add(body_.rules(), breach_at(rule::group_shape, "step", body_.guide(), body_.start()));
        return judged;
    }

    const Body& body_;
    Pose end_;
    Path direct_;
    std::vector<Member> party_;
    bool end_is_sound_;
    std::vector<Ground> grounds_;
    std::vector<std::size_t> order_;
    double range_ = infinity;
    std::vector<Judged> found_;
};

}  // namespace

std::vector<Judged> find_group_way(const Body& body, const Pose& end) { return GroupSearch(body, end).run(); }

}  // namespace sponno
