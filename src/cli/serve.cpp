#include <unistd.h>

#include <system_error>

#include "cli/commands.h"
#include "project/disk.h"

namespace sponno {

// The server is a program of its own because its HTTP library loads OpenSSL, which would slow every other command.
void run_serve(const Arguments& arguments) {
    const FilePath folder = real_disk().resolve("/proc/self/exe").parent_path();
    const FilePath installed = folder.parent_path() / "libexec/sponno";
    for (const FilePath& program : {folder / "sponno-serve", installed / "sponno-serve"}) {
        if (!real_disk().is_file(program)) continue;
        const std::string port = std::to_string(arguments.port.value_or(0));
        std::vector<const char*> words{program.c_str(), arguments.source.c_str()};
        if (arguments.port) words.insert(words.end(), {"--port", port.c_str()});
        words.push_back(nullptr);
        ::execv(program.c_str(), const_cast<char* const*>(words.data()));
        throw std::system_error(errno, std::generic_category(), "cannot run " + program.string());
    }
    throw UsageError("the editor is a second program, sponno-serve, which is not in " + folder.string() + " or " +
                     installed.string());
}

}  // namespace sponno
