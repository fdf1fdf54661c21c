#include "tests/support/process.h"

#include "tests/support/files.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace phasewright::testing {
namespace {

constexpr int could_not_start = 127;

} // namespace

void become(const Words& words) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (const std::string& word : words) {
        argv.push_back(const_cast<char*>(word.c_str()));
    }
    argv.push_back(nullptr);
    execvp(argv[0], argv.data());
    _exit(could_not_start);
}

Finished run(const Words& words, const std::filesystem::path& folder, std::string_view input) {
    const TempDir streams;
    const std::filesystem::path in = streams.write("in", input);
    const std::filesystem::path out = streams.write("out", "");
    const std::filesystem::path err = streams.write("err", "");
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(in.c_str(), O_RDONLY), STDIN_FILENO);
        dup2(open(out.c_str(), O_WRONLY), STDOUT_FILENO);
        dup2(open(err.c_str(), O_WRONLY), STDERR_FILENO);
        if (!folder.empty() && chdir(folder.c_str()) != 0) {
            _exit(could_not_start);
        }
        become(words);
    }
    int status = 0;
    waitpid(child, &status, 0);
    const int exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return {exit_code, streams.read("out"), streams.read("err")};
}

} // namespace phasewright::testing
