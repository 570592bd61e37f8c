#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <thread>

#include "support/process.h"

namespace sponno::testing {

/// Asks again and again until the answer is yes. False if a minute passes first: long enough for a busy machine.
inline bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

/// The port that a server prints straight after `words`, once it has. Throws if it ends first.
inline int printed_port(Process& server, const std::string& words) {
    int port = 0;
    eventually([&] {
        const bool alive = server.running();
        const std::string text = server.out();
        const std::size_t at = text.find(words);
        if (at == std::string::npos || text.find('\n', at) == std::string::npos) return !alive;
        port = std::stoi(text.substr(at + words.size()));
        return true;
    });
    if (port == 0) throw std::runtime_error("the server did not start:\n" + server.out() + server.err());
    return port;
}

}  // namespace sponno::testing
