#include "support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

namespace sponno::testing {

Process::Process(const std::vector<std::string>& command, const RunOptions& options) {
    streams_.write("in", options.input);
    streams_.write("out", "");
    streams_.write("err", "");

    std::vector<std::string> words;
    if (!options.environment.empty()) {
        words = options.environment;
        words.insert(words.begin(), "env");
    }
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, (streams_ / "in").c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_ / "out").c_str(), O_WRONLY | O_APPEND, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_ / "err").c_str(), O_WRONLY | O_APPEND, 0);
    if (!options.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    // A group of its own lets a signal reach its children and nothing else.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&id_, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + words[0]);
}

Process::~Process() {
    signal(SIGKILL);
    reap(0);
}

void Process::reap(int flags) {
    int status = 0;
    if (exit_code_ || ::waitpid(id_, &status, flags) != id_) return;
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Process::running() {
    reap(WNOHANG);
    return !exit_code_;
}

void Process::signal(int number) {
    if (!exit_code_) ::kill(-id_, number);
}

RunResult Process::wait() {
    reap(0);
    return {exit_code_.value_or(-1), out(), err()};
}

RunResult run(const std::vector<std::string>& command, const RunOptions& options) {
    return Process(command, options).wait();
}

RunResult run_sponno(std::vector<std::string> arguments, const RunOptions& options) {
    arguments.insert(arguments.begin(), SPONNO_PROGRAM);
    return run(arguments, options);
}

}  // namespace sponno::testing
