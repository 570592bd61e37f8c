#pragma once

#include <string>
#include <vector>

#include "support/process.h"

namespace sponno::testing {

struct Answer {
    int status = 0;
    std::string head;
    std::string body;

    [[nodiscard]] bool says(const std::string& words) const { return body.find(words) != std::string::npos; }
    /// Part of a JSON body, by a pointer such as "/view/shown": a string as it is, anything else as JSON.
    [[nodiscard]] std::string at(const std::string& pointer) const;
};

/// Text as a JSON string.
std::string json(const std::string& text);

/// `sponno serve` on a free port of the loopback address. Its source is the folder "scenes" in `folder`.
class Served {
public:
    Served();

    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] std::string url(const std::string& path) const;

    /// Sends exactly these bytes.
    [[nodiscard]] Answer send(const std::string& bytes) const;
    /// `headers` are whole lines; a Host is added unless they have one.
    [[nodiscard]] Answer request(const std::string& method, const std::string& path, std::string headers = "",
                                 const std::string& body = "") const;
    [[nodiscard]] Answer get(const std::string& path) const { return request("GET", path); }
    [[nodiscard]] Answer call(const std::string& name, const std::string& body, const std::string& headers = "") const;

    [[nodiscard]] Answer open(const std::string& file) const;
    [[nodiscard]] Answer save(const std::string& file, const std::string& text, const std::string& version) const;
    /// `edit` is the inside of a JSON object, with single quotes for double.
    [[nodiscard]] Answer attempt(const std::string& text, std::string edit) const;
    /// The text after an edit. Throws if it is refused.
    [[nodiscard]] std::string edited(const std::string& text, const std::string& edit) const;

    TempFolder folder;

private:
    Process server_;
    int port_;
};

}  // namespace sponno::testing
