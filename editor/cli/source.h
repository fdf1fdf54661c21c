// The SOURCE and --encoding arguments, which every command that reads a project takes.
#pragma once

#include "editor/cli/command_line.h"
#include "editor/storage/document.h"

namespace phasewright::cli {

struct Source {
    std::string path;
    std::string encoding;

    /// Call it before declaring any other positional argument.
    void declare(Command& command, Need need = Need::required);
    /// Prints the document's warnings to standard error. The caller reports a failure.
    Result<storage::Document> open() const;
};

/// The index of the phase that --phase names; the error lists those that there are.
Result<int> find_phase(const storage::Document& document, const std::string& name);
/// The same, or with no name the phase that SOURCE itself points at.
Result<int> chosen_phase(const storage::Document& document, const std::string& name);

} // namespace phasewright::cli
