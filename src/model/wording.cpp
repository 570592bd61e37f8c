#include "model/wording.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sponno {
namespace {

constexpr double mm_per_inch = 25.4;
/// mm. Lengths nearer to each other than this are the same to a reader, in any unit.
constexpr double least_difference = 0.05;

/// The name in the placeholder that starts at `at`; empty if none does.
std::string_view placeholder_at(std::string_view phrase, std::size_t at) {
    if (phrase[at] != '{') return {};
    const std::size_t end = phrase.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", at + 1);
    return end != std::string_view::npos && phrase[end] == '}' ? phrase.substr(at + 1, end - at - 1) : "";
}

std::string joined(const Wording& words, const std::vector<std::string>& items, std::string_view last_key) {
    if (items.size() < 2) return items.empty() ? "" : items[0];
    const std::string comma = words.say("common.list.between");
    std::string first = items[0];
    for (std::size_t i = 1; i + 1 < items.size(); ++i) first += comma + items[i];
    return words.say(last_key, {{"first", std::move(first)}, {"last", items.back()}});
}

}  // namespace

std::string fill_phrase(std::string_view phrase, std::span<const Filler> fillers) {
    std::string text;
    for (std::size_t at = 0; at < phrase.size(); ++at) {
        const std::string_view name = placeholder_at(phrase, at);
        const auto filler = name.empty() ? fillers.end()
                                         : std::find_if(fillers.begin(), fillers.end(),
                                                        [&](const Filler& each) { return each.name == name; });
        if (filler == fillers.end()) {
            text += phrase[at];
        } else {
            text += filler->text;
            at += name.size() + 1;
        }
    }
    return text;
}

std::vector<std::string_view> placeholders_in(std::string_view phrase) {
    std::vector<std::string_view> names;
    for (std::size_t at = 0; at < phrase.size(); ++at) {
        const std::string_view name = placeholder_at(phrase, at);
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
    return names;
}

const std::string* Wording::find(std::string_view key) const {
    if (const auto found = own.find(key); found != own.end()) return &found->second;
    return builtin != nullptr ? builtin(key) : nullptr;
}

std::string Wording::say(std::string_view key, std::span<const Filler> fillers) const {
    const std::string* phrase = find(key);
    if (phrase == nullptr) throw std::logic_error("there are no words for " + std::string(key));
    return fill_phrase(*phrase, fillers);
}

std::string Wording::count(std::string_view key, std::size_t number, std::initializer_list<Filler> fillers) const {
    std::vector<Filler> all(fillers);
    all.push_back({"count", std::to_string(number)});
    return say(std::string(key) + (number == 1 ? ".one" : ".many"), all);
}

std::string Wording::list(const std::vector<std::string>& items) const {
    return joined(*this, items, "common.list.and");
}

std::string Wording::choices(const std::vector<std::string>& items) const {
    return joined(*this, items, "common.list.or");
}

std::string Wording::number(double value, int places) const {
    // The nudge keeps a figure that lies on a half from depending on rounding error.
    const long long scaled = std::llround(std::abs(value) * std::pow(10, places) + 1e-6);
    std::string digits = std::to_string(scaled);
    const auto decimals = static_cast<std::size_t>(places);
    if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
    std::string fraction = digits.substr(digits.size() - decimals);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    const std::string whole = (value < 0 && scaled != 0 ? "-" : "") + digits.substr(0, digits.size() - decimals);
    return fraction.empty() ? whole : whole + say("common.decimal-mark") + fraction;
}

std::string Wording::angle(double degrees) const { return say("common.angle", {{"number", number(degrees)}}); }

double Ruler::mm_per_unit() const {
    return unit == LengthUnit::mm ? 1 : unit == LengthUnit::paces ? pace : mm_per_inch;
}

std::string Ruler::number(double mm, std::optional<double> unlike) const {
    const int usual = unit == LengthUnit::mm ? 1 : unit == LengthUnit::paces ? 0 : 2;
    const auto text = [&](double length, int places) { return words.number(length / mm_per_unit(), places); };
    const auto misleads = [&](double other, int places) {
        return std::abs(mm - other) >= least_difference && text(mm, places) == text(other, places);
    };
    int places = usual;
    while (places < usual + 2 && (misleads(0, places) || (unlike && misleads(*unlike, places)))) ++places;
    return text(mm, places);
}

std::string Ruler::length(double mm, std::optional<double> unlike) const {
    return words.say("common.length." + std::string(keyword(unit)), {{"number", number(mm, unlike)}});
}

std::string Ruler::part_of(double mm, double whole) const {
    return words.say("common.part-of", {{"part", number(mm, whole)}, {"whole", length(whole, mm)}});
}

}  // namespace sponno
