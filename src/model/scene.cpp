#include "model/scene.h"

namespace sponno {

std::vector<RuleId> Scene::too_new(const Edition& rules) const {
    std::vector<RuleId> ids;
    for (const EditionRule& each : rules.rules) {
        if (each.in_force && each.from_format > format) ids.push_back(each.id);
    }
    return ids;
}

std::vector<RuleId> Scene::left_unjudged(const Move& move) const {
    std::vector<RuleId> ids = too_new(*move.edition);
    ids.insert(ids.end(), waive.begin(), waive.end());
    ids.insert(ids.end(), move.waive.begin(), move.waive.end());
    return ids;
}

Rulebook Scene::rulebook(const Move& move) const {
    return {move.edition, units_of(*move.edition, scale, measure), left_unjudged(move)};
}

}  // namespace sponno
