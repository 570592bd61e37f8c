#include "site/rule_list.h"

#include <set>

namespace sponno {

std::vector<const EditionRule*> rules_by_section(const Edition& edition) {
    std::vector<const EditionRule*> rules;
    std::set<std::string> sections;
    for (const EditionRule& first : edition.rules) {
        if (!sections.insert(first.section).second) continue;
        for (const EditionRule& rule : edition.rules) {
            if (rule.section == first.section) rules.push_back(&rule);
        }
    }
    return rules;
}

}  // namespace sponno
