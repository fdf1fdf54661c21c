// Replaces a file so that a reader, or a power cut, meets the old one or the new one, whole.
#pragma once

#include "formats/core/error.h"

#include <filesystem>
#include <string_view>

namespace phasewright::storage {

/// Writes aside, syncs and renames. Makes the folders on the way, keeps the file's permissions
/// and writes through a symbolic link.
Status write_file(const std::filesystem::path& file, std::string_view bytes);

// The steps of `write_file`, for replacing several files together.

/// The file that a path leads to through symbolic links, whether or not it exists.
std::filesystem::path real_file(const std::filesystem::path& file);
/// Each sync is a wait for the disk, so many files are better synced together, by `sync_disk`.
enum class Sync { now, later };
/// Writes `aside`, with the permissions of `file`. Leaves nothing when it fails.
Status write_aside(const std::filesystem::path& file, const std::filesystem::path& aside,
                   std::string_view bytes, Sync sync = Sync::now);
/// Syncs the whole file system that a file is on.
Status sync_disk(const std::filesystem::path& file);
Status rename_over(const std::filesystem::path& aside, const std::filesystem::path& file);
/// Makes the renames in a folder last through a power cut.
void sync_folder(const std::filesystem::path& folder);

} // namespace phasewright::storage
