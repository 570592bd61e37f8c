#pragma once

#include <string>

#include "geometry/pose.h"

// Requests to the editor with no server. `edit` and `more` are the insides of JSON objects, with single quotes for
// double: the edit's, and any other fields of the request.
namespace sponno::testing {

class Reply {
public:
    explicit Reply(std::string json) : json_(std::move(json)) {}
    /// By a pointer such as "/view/shown": a string as it is, anything else as JSON.
    [[nodiscard]] std::string at(const std::string& pointer) const;

private:
    std::string json_;
};

Reply called(const std::string& call, const std::string& text, const std::string& more = "");
Reply attempt(const std::string& text, const std::string& edit, const std::string& more = "");
/// The text after an edit. Throws if it is refused.
std::string edited(const std::string& text, const std::string& edit, const std::string& more = "");

std::string dragged(const std::string& name, double x, double y, double facing = 0, const char* action = "place");

Pose pose_of(const std::string& text, const std::string& name);

inline const std::string a_and_b =
    "elements:\n"
    "  A: {side: own, type: Bd(O), at: [0, 0]}\n"
    "  B: {side: own, type: Bd(O), at: [200, 0]}\n";
inline const std::string a_and_x =
    "elements:\n"
    "  X: {side: enemy, type: Bd(O), at: [0, 50]}\n"
    "  A: {side: own, type: Kn(F), at: [10, 0]}\n";
inline const std::string block =
    "groups:\n"
    "  host: {side: own, type: Wb(F), at: [0, 0], facing: 20, ranks: [[A, B, C], [D, E]]}\n"
    "  foe: {side: enemy, type: Bd(O), opposite: host, gap: 150, ranks: [[X, Y]]}\n";
/// They stand as a group, but are not declared as one.
inline const std::string line_of_three =
    "elements:\n"
    "  A: {side: own, type: Kn(O), at: [0, 0]}\n"
    "  B: {side: own, type: Kn(O), at: [40, 0]}\n"
    "  C: {side: own, type: Kn(O), right_of: B}\n";

}  // namespace sponno::testing
