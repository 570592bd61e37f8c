#pragma once

#include <cstddef>
#include <string>

// What the engine and the worker that runs it ask of each other. The other side is imports.js.
extern "C" {

/// Answers the request that the worker holds: a call's name, a newline and its body. Returns a status as HTTP would.
int answer_request(std::size_t size);

/// Copies the bytes that the worker holds.
void copy_from_worker(char* to);
void reply_to_worker(const char* from, std::size_t size);

/// In ems.
double width_in_worker(const char* text, std::size_t size, bool bold, bool italic, bool mono);
/// Cuts text into words or letters, and holds them, each ended by a zero byte. Returns the size of that.
std::size_t segment_in_worker(const char* text, std::size_t size, bool words);
}

namespace sponno::web {

inline std::string held_by_worker(std::size_t size) {
    std::string bytes(size, '\0');
    copy_from_worker(bytes.data());
    return bytes;
}

}  // namespace sponno::web
