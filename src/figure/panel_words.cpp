#include "figure/panel_words.h"

#include <algorithm>

#include "model/tolerance.h"
#include "report/words.h"

namespace sponno {
namespace {

constexpr std::size_t most_reasons = 6;
constexpr std::size_t most_verdicts = 6;
constexpr std::size_t most_names = 8;
constexpr std::size_t most_described = 30;

std::string reference_for(const Scene& scene, const MoveOutcome& move) {
    if (is_overruled(scene, move)) {
        const std::string& page = entry_of(scene, move).ruling->page;
        return page.empty() ? "" : scene.words().say("figure.page", {{"page", page}});
    }
    const std::optional<RuleId> rule = rule_that_mattered(move);
    return rule ? rule_citation(scene, move, *rule) : "";
}

/// "A, B and C", with the last of a long list only counted.
std::string names_of(const Scene& scene, std::vector<std::string> names) {
    if (names.size() > most_names) {
        names[most_names - 1] = scene.words().count("figure.others", names.size() - most_names + 1);
        names.resize(most_names);
    }
    return scene.words().list(names);
}

/// For a move that shares another's reason, but may not share its enemy.
std::string name_with_enemy(const Scene& scene, const MoveOutcome& move) {
    const std::string& name = scene.elements[move.element].name;
    const std::optional<ElementId> enemy = move.contact ? std::optional(move.contact->first) : move.target();
    return enemy ? scene.words().say("figure.against", {{"name", name}, {"other", scene.elements[*enemy].name}}) : name;
}

std::string facing_words(const Wording& words, double facing) {
    constexpr const char* ways[] = {"figure.facing.up", "figure.facing.right", "figure.facing.down",
                                    "figure.facing.left", "figure.facing.up"};
    const long quarter = std::lround(normal_bearing(facing) / 90);
    const bool square = std::abs(turn_between(facing, 90.0 * static_cast<double>(quarter))) < 0.05;
    return square ? words.say(ways[quarter]) : words.angle(facing);
}

std::string lone_caption(const Scene& scene, const MoveOutcome& move) {
    const Move& entry = scene.moves[move.entry];
    const auto say = [&](const std::string& what, std::optional<ElementId> other = std::nullopt) {
        return scene.words().say("figure.caption." + what,
                                 {{"name", scene.elements[move.element].name},
                                  {"other", other ? scene.elements[*other].name : ""},
                                  {"length", scene.ruler(*move.edition).length(move.distance)}});
    };
    const std::optional<ElementId> enemy = move.contact ? std::optional(move.contact->first) : std::nullopt;
    if (const auto* after_combat = entry.as<OutcomeMove>())
        return say(std::string(keyword(after_combat->outcome)) + (move.verdict == Verdict::illegal ? "-fails" : ""));
    if (move.verdict == Verdict::illegal) return enemy ? say("tries-contact", enemy) : say("tries");
    if (move.path.steps.empty()) return say("stays");
    if (entry.what_if) return enemy ? say("could-contact", enemy) : say("could");
    if (enemy) return say("contact", enemy);
    if (move.target()) return say("advances", move.target());
    return move.distance < tolerance ? say("turns") : say("moves");
}

/// Whether two moves went the same way for the same causes, so that only names and lengths differ in their reasons.
bool alike(const MoveOutcome& a, const MoveOutcome& b) {
    const auto edge_met = [](const MoveOutcome& move) {
        return move.contact ? std::optional(move.contact->second) : std::nullopt;
    };
    return a.verdict == b.verdict && a.rule == b.rule && a.applied == b.applied && a.edition == b.edition &&
           a.breaches.empty() && !a.doubt && a.effects.empty() && b.effects.empty() && edge_met(a) == edge_met(b) &&
           a.stopped_by.empty() == b.stopped_by.empty() && a.path.steps.empty() == b.path.steps.empty() &&
           a.tie_unchosen == b.tie_unchosen;
}

/// The moves of a panel that have a verdict, with those of a group that moved as a body stood for by one. That is the
/// one which goes furthest, since it comes nearest to changing the verdict that they share.
std::vector<const MoveOutcome*> leading_moves(const Scene& scene, const Outcome& outcome, const Panel& panel) {
    std::vector<const MoveOutcome*> moves;
    for (const std::size_t index : panel.moves) {
        const MoveOutcome& move = outcome.moves[index];
        // That a base is destroyed is the author's word, and no more legal than illegal.
        const auto* after_combat = entry_of(scene, move).as<OutcomeMove>();
        const bool removal = after_combat != nullptr && after_combat->outcome == CombatOutcome::destroyed;
        if (move.verdict == Verdict::unjudged || (removal && !is_overruled(scene, move))) continue;
        if (moves.empty() || moves.back()->entry != move.entry || !in_a_body(scene, move)) {
            moves.push_back(&move);
        } else if (move.distance > moves.back()->distance + 0.01) {
            moves.back() = &move;
        }
    }
    return moves;
}

}  // namespace

std::string plain_caption(const Scene& scene, const Outcome& outcome, const Panel& panel) {
    const Wording& words = scene.words();
    if (panel.moves.empty())
        return scene.moves.empty()
                   ? ""
                   : words.say(panel.played > 0 ? "figure.caption.next-bound" : "figure.caption.before");
    const MoveOutcome& first = outcome.moves[panel.moves.front()];
    if (panel.moves.size() == 1) return lone_caption(scene, first);
    const Move& entry = scene.moves[first.entry];
    if (!in_a_body(scene, first) || outcome.moves[panel.moves.back()].entry != first.entry)
        return words.say("figure.caption.in-turn");
    if (first.verdict == Verdict::illegal) return words.say("figure.caption.group-tries");
    if (const auto* contraction = entry.as<Contraction>())
        return words.say("figure.caption.column", {{"name", scene.elements[contraction->head].name}});
    return words.say(entry.as<Expansion>() != nullptr ? "figure.caption.expands" : "figure.caption.group");
}

VerdictSign sign_of(const Scene& scene, const MoveOutcome& move) {
    const bool umpire = is_overruled(scene, move);
    switch (move.verdict) {
        case Verdict::legal: return umpire ? VerdictSign::umpire_legal : VerdictSign::legal;
        case Verdict::illegal: return umpire ? VerdictSign::umpire_illegal : VerdictSign::illegal;
        case Verdict::undecided: return VerdictSign::undecided;
        case Verdict::unjudged: break;
    }
    return VerdictSign::unjudged;
}

std::vector<VerdictLine> verdict_lines(const Scene& scene, const Outcome& outcome, const Panel& panel) {
    const Wording& words = scene.words();
    std::vector<std::pair<VerdictLine, std::vector<std::string>>> kinds;
    std::vector<std::string> waivers;
    for (const MoveOutcome* leader : leading_moves(scene, outcome, panel)) {
        const MoveOutcome& move = *leader;
        std::string waived = waived_words(scene, entry_of(scene, move));
        if (!waived.empty() && std::find(waivers.begin(), waivers.end(), waived) == waivers.end())
            waivers.push_back(std::move(waived));
        const VerdictLine line{sign_of(scene, move), verdict_words(scene, move), reference_for(scene, move)};
        auto same = std::find_if(kinds.begin(), kinds.end(), [&](const auto& kind) {
            return kind.first.text == line.text && kind.first.reference == line.reference;
        });
        if (same == kinds.end()) same = kinds.insert(same, {line, {}});
        const std::vector<ElementId> alone{move.element};
        for (const ElementId id : in_a_body(scene, move) ? entry_of(scene, move).movers : alone)
            same->second.push_back(scene.elements[id].name);
    }
    std::stable_partition(kinds.begin(), kinds.end(),
                          [](const auto& kind) { return kind.first.sign != VerdictSign::legal; });
    std::vector<VerdictLine> lines;
    for (auto& [line, elements] : kinds) {
        if (lines.size() == most_verdicts) {
            lines.push_back({VerdictSign::unjudged, words.count("figure.more-verdicts", kinds.size() - most_verdicts)});
            break;
        }
        line.text = words.say("figure.verdict", {{"names", names_of(scene, elements)}, {"verdict", line.text}});
        lines.push_back(std::move(line));
    }
    for (std::size_t i = 0; i < std::min(waivers.size(), most_verdicts); ++i)
        lines.push_back({VerdictSign::unjudged, std::move(waivers[i])});
    return lines;
}

std::vector<std::string> reasons_for(const Scene& scene, const Outcome& outcome, const Panel& panel) {
    const Wording& words = scene.words();
    std::vector<const MoveOutcome*> moves = leading_moves(scene, outcome, panel);
    if (moves.size() == 1) return {reason(scene, *moves[0])};
    if (moves.size() > most_reasons) {
        std::stable_partition(moves.begin(), moves.end(),
                              [](const MoveOutcome* move) { return move->verdict != Verdict::legal; });
    }
    std::vector<std::pair<const MoveOutcome*, std::vector<std::string>>> kinds;
    std::size_t untold = 0;
    const auto stands_apart = [&](const MoveOutcome& move) {
        return in_a_body(scene, move) || is_overruled(scene, move);
    };
    for (const MoveOutcome* move : moves) {
        const auto same = std::find_if(kinds.begin(), kinds.end(), [&](const auto& kind) {
            return !stands_apart(*move) && !stands_apart(*kind.first) && alike(*kind.first, *move);
        });
        if (same != kinds.end()) {
            same->second.push_back(name_with_enemy(scene, *move));
        } else if (kinds.size() < most_reasons) {
            kinds.push_back({move, {}});
        } else {
            ++untold;
        }
    }
    std::vector<std::string> reasons;
    for (const auto& [move, others] : kinds) {
        const std::string& name = scene.elements[move->element].name;
        std::string grounds = reason(scene, *move);
        if (!grounds.starts_with(name + " ") && !grounds.starts_with(name + "'") && !in_a_body(scene, *move))
            grounds = words.say("figure.named", {{"name", name}, {"words", grounds}});
        if (!others.empty())
            grounds = words.say("figure.likewise", {{"reason", grounds}, {"names", names_of(scene, others)}});
        reasons.push_back(std::move(grounds));
    }
    if (untold > 0) reasons.push_back(words.count("figure.more-moves", untold));
    return reasons;
}

std::string describe(const Moment& moment) {
    const Scene& scene = moment.scene;
    const Wording& words = scene.words();
    const Ruler ruler = scene.ruler();
    std::string text = moment.panel.caption;
    const auto add = [&](const std::string& sentence) { text += (text.empty() ? "" : " ") + sentence; };
    std::size_t count = 0;
    for (const ShownBase& base : moment.bases) {
        if (base.fate == Fate::gone || ++count > most_described) continue;
        add(words.say(base.fate == Fate::destroyed ? "figure.describe.destroyed"
                      : base.attempt               ? "figure.describe.attempt"
                                                   : "figure.describe.base",
                      {{"name", shown_name(*base.element)},
                       {"side", words.say(base.element->side == Side::own ? "figure.side.own" : "figure.side.enemy")},
                       {"type", base.element->type.text()},
                       {"x", ruler.number(base.pose.at.x)},
                       {"y", ruler.number(base.pose.at.y)},
                       {"facing", facing_words(words, base.pose.facing)}}));
    }
    if (count > most_described) add(words.count("figure.describe.more", count - most_described));
    for (std::size_t i = 0; i < std::min(scene.terrain.size(), most_described); ++i) {
        const Terrain& piece = scene.terrain[i];
        add(words.say(
            "figure.describe.terrain",
            {{"name", piece.name}, {"kind", words.say("figure.terrain." + std::string(keyword(piece.kind)))}}));
    }
    return text.empty() ? words.say("figure.describe.empty") : text;
}

}  // namespace sponno
