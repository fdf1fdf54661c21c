// The picture files that exported Tiled maps refer to.
#pragma once

#include "editor/pipeline/export/identifiers.h"
#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

/// Each function adds a file to the output, once, and gives its name.
class TmxPictures {
public:
    TmxPictures(PictureStore& store, Output& output) : store_(store), output_(output) {}

    /// A PNG or a JPEG keeps its bytes, so that Tiled decodes the very same pixels.
    std::string copy(const std::string& path);
    /// Tiled cannot stretch an image layer. A size past the limit of pictures is left alone.
    std::string stretched(const std::string& path, UnitSize size);
    std::string add(std::string_view name, const formats::Image& image);

private:
    std::string add_file(std::string_view name, std::string_view extension, std::string bytes);

    PictureStore& store_;
    Output& output_;
    Identifiers names_;
    /// By path, width and height. A copy has the size 0 by 0.
    std::map<std::tuple<std::string, int, int>, std::string> written_;
};

} // namespace phasewright::pipeline
