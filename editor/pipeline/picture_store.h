// The decoded picture files of one project.
#pragma once

#include "formats/image_frames.h"

#include <map>
#include <memory>
#include <mutex>

namespace phasewright::pipeline {

struct StoredPicture {
    /// Never null: the last version that could be read, or else a placeholder.
    std::shared_ptr<const formats::Image> image;
    /// Why there is only a placeholder.
    std::optional<Error> problem;
};

/// Reads each file once, when it is first asked for. Any thread may use it.
class PictureStore {
public:
    /// `root` is the folder of the project file.
    explicit PictureStore(std::filesystem::path root);

    const std::filesystem::path& root() const { return root_; }
    /// `path` is as the project gives it: relative to the root, or absolute. A colour in its place
    /// gives one pixel. `frame` is for a file that holds several.
    StoredPicture get(const std::string& path, int frame = 0);
    /// Reads a file again if it has been asked for; `file` is absolute or relative to the root.
    /// One that can no longer be read keeps its last good version, and the cause is returned.
    Status reload(const std::filesystem::path& file);
    /// The absolute path of each file asked for so far, missing ones too: what to watch.
    std::vector<std::filesystem::path> files() const;
    /// Changes when a reload changes a picture. No two stores ever have the same.
    std::uint64_t revision() const;

private:
    std::filesystem::path locate(const std::filesystem::path& path) const;
    StoredPicture later_frame(const std::filesystem::path& file, int frame);

    std::filesystem::path root_;
    mutable std::mutex mutex_;
    std::map<std::filesystem::path, StoredPicture> pictures_;
    /// Of the files whose later frames have been asked for.
    std::map<std::filesystem::path, Result<std::shared_ptr<formats::ImageFrames>>> frames_;
    std::map<std::string, StoredPicture> colours_;
    std::uint64_t revision_;
};

/// What is drawn in place of a picture that cannot be had.
const std::shared_ptr<const formats::Image>& placeholder_image();

} // namespace phasewright::pipeline
