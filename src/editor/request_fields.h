#pragma once

#include <nlohmann/json.hpp>

#include "editor/request_error.h"
#include "geometry/point.h"
#include "model/keywords.h"
#include "yaml/suggest.h"

namespace sponno::editor {

/// The fields of a request's JSON. One that is missing or of the wrong kind is a `BadRequest` that names it.
class RequestFields {
public:
    using Json = nlohmann::json;

    explicit RequestFields(const Json& object) : object_(object) {}

    [[nodiscard]] bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }
    [[nodiscard]] RequestFields object(const char* key) const {
        return RequestFields(get(key, &Json::is_object, "an object"));
    }
    [[nodiscard]] std::string text(const char* key) const { return get(key, &Json::is_string, "text"); }
    [[nodiscard]] bool flag(const char* key) const {
        return has(key) && get(key, &Json::is_boolean, "true or false").get<bool>();
    }
    [[nodiscard]] std::size_t index(const char* key) const { return get(key, &Json::is_number_unsigned, "a count"); }
    [[nodiscard]] double number(const char* key) const { return bounded(key, get(key, &Json::is_number, "a number")); }
    [[nodiscard]] Point point(const char* key) const { return as_point(key, get(key, &Json::is_array, "[x, y]")); }

    [[nodiscard]] std::vector<Point> points(const char* key) const {
        std::vector<Point> points;
        for (const Json& each : get(key, &Json::is_array, "a list of [x, y]")) points.push_back(as_point(key, each));
        return points;
    }

    /// None if it is left out.
    [[nodiscard]] std::vector<std::string> names(const char* key) const {
        if (!has(key)) return {};
        const Json& list = get(key, &Json::is_array, "a list of names");
        if (!std::all_of(list.begin(), list.end(), [](const Json& each) { return each.is_string(); }))
            refuse(key, "a list of names");
        return list.get<std::vector<std::string>>();
    }

    /// One of `words`.
    template <std::size_t count>
    [[nodiscard]] std::string_view word(const char* key, const std::array<std::string_view, count>& words) const {
        return words[choice<std::size_t>(key, words)];
    }

    /// The value of an enumeration whose words, in order, are `words`.
    template <typename Enum, std::size_t count>
    [[nodiscard]] Enum choice(const char* key, const std::array<std::string_view, count>& words) const {
        const auto found = std::find(words.begin(), words.end(), text(key));
        if (found == words.end()) refuse(key, list_of_choices({words.begin(), words.end()}));
        return static_cast<Enum>(found - words.begin());
    }

private:
    [[noreturn]] static void refuse(const std::string& key, const std::string& wanted) {
        throw BadRequest("the request's \"" + key + "\" must be " + wanted);
    }

    const Json& get(const char* key, bool (Json::*is_right)() const noexcept, const char* wanted) const {
        if (!has(key) || !(object_[key].*is_right)()) refuse(key, wanted);
        return object_[key];
    }

    static double bounded(const char* key, const Json& value) {
        if (!value.is_number() || std::abs(value.get<double>()) > 1e6) refuse(key, "a number of up to a million");
        return value;
    }

    static Point as_point(const char* key, const Json& pair) {
        if (!pair.is_array() || pair.size() != 2) refuse(key, "[x, y]");
        return {bounded(key, pair[0]), bounded(key, pair[1])};
    }

    const Json& object_;
};

}  // namespace sponno::editor
