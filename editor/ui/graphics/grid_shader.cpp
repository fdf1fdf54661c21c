#include "editor/ui/graphics/grid_shader.h"

#include "editor/pipeline/look/pixels.h"

#include <glad/gl.h>
#include <utility>

namespace phasewright::ui {

namespace {

/// Sprites in a row of the tables; the shader's `entry` assumes it.
constexpr int sprites_per_row = 256;
/// The deepest `level` that the shader reads.
constexpr int smaller_atlases = 4;
/// Pixels a cell below which a sprite is drawn as its mean colour.
constexpr float min_detailed_cell = 4;

// The quad comes through ImGui's own vertex buffer, with cell coordinates as its UV. The outputs
// are of the kinds that ImGui's shader has, so a software driver compiles their set-up once.
constexpr const char* grid_vertex_source = R"(#version 330 core
uniform mat4 ProjMtx;
in vec2 Position;
in vec2 UV;
in vec4 Color;
out vec2 place;
out vec4 tint;
void main() {
    place = UV;
    tint = vec4(Color.rgb * Color.a, Color.a);
    gl_Position = ProjMtx * vec4(Position, 0, 1);
})";

// Colours are premultiplied throughout.
constexpr const char* grid_fragment_source = R"(
uniform usampler2D cells;
uniform sampler2D atlas;
uniform sampler2D rects;
uniform sampler2D means;
uniform bool overhangs;
in vec2 place;
in vec4 tint;
out vec4 colour;

ivec2 entry(uint sprite) {
    return ivec2(sprite & 255u, sprite >> 8);
}

#ifdef FAR
vec4 sprite_colour(uint sprite, vec2 cells_per_pixel) {
    return texelFetch(means, entry(sprite), 0);
}
#else
vec4 sprite_colour(uint sprite, vec2 cells_per_pixel) {
    // A negative width marks a sprite of its own size, and a negative height a smooth one.
    vec4 rect = texelFetch(rects, entry(sprite), 0);
    vec2 size = abs(rect.zw);
    vec2 texel = fract(place) * size;
    vec2 texels_per_pixel = cells_per_pixel * size;
    // Pixel art is blended only across the one screen pixel in which two texels meet.
    vec2 blend = rect.w < 0.0 ? vec2(1.0) : clamp(texels_per_pixel, 0.001, 1.0);
    vec2 seam = floor(texel + 0.5);
    texel = seam + clamp((texel - seam) / blend, -0.5, 0.5);
    // A smaller copy of the atlas must not be read where it mixes in the next sprite.
    float level = clamp(floor(log2(max(texels_per_pixel.x, texels_per_pixel.y)) + 0.4), 0.0, 4.0);
    vec2 margin = min(vec2(1.5 * exp2(level) - 1.5), size * 0.5);
    texel = clamp(texel, margin, size - margin);
    vec4 found = textureLod(atlas, (rect.xy + texel) / vec2(textureSize(atlas, 0)), level);
    return rect.z > 0.0 || (rect.z < 0.0 && overhangs) ? found : vec4(0.0);
}
#endif

void main() {
    vec2 cells_per_pixel = fwidth(place);
    uvec2 sprites = texelFetch(cells, ivec2(place), 0).rg;
    vec4 ground = sprite_colour(sprites.r, cells_per_pixel);
    vec4 top = sprite_colour(sprites.g, cells_per_pixel);
    colour = (top + ground * (1.0 - top.a)) * tint;
})";

void attach_stage(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/// Links a program that reads its vertices from where `imgui_program` does.
GLuint link_grid_program(GLuint imgui_program, bool far) {
    const GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, grid_vertex_source);
    attach_stage(program, GL_FRAGMENT_SHADER,
                 std::string("#version 330 core\n") + (far ? "#define FAR" : "") +
                     grid_fragment_source);
    for (const char* input : {"Position", "UV", "Color"}) {
        glBindAttribLocation(program, glGetAttribLocation(imgui_program, input), input);
    }
    glLinkProgram(program);
    glUseProgram(program);
    int unit = 0;
    for (const char* sampler : {"cells", "atlas", "rects", "means"}) {
        glUniform1i(glGetUniformLocation(program, sampler), unit++);
    }
    return program;
}

ImVec4 table_entry(const pipeline::Sprite& sprite) {
    const formats::PixelRect rect = sprite.rect;
    return ImVec4(rect.x, rect.y, sprite.own_size ? -rect.width : rect.width,
                  sprite.smooth ? -rect.height : rect.height);
}

Colour premultiplied(Colour colour) {
    const auto part = [&](int value) { return static_cast<std::uint8_t>(value * colour.a / 255); };
    return {part(colour.r), part(colour.g), part(colour.b), colour.a};
}

formats::Image with_alpha_premultiplied(formats::Image image) {
    std::ranges::transform(image.pixels, image.pixels.begin(), premultiplied);
    return image;
}

formats::Image halved(const formats::Image& image) {
    return pipeline::resized(image, image.bounds(), std::max(1, image.width / 2),
                             std::max(1, image.height / 2));
}

/// With no graphics card, glGenerateMipmap would compile shaders for 100 ms at every start.
Texture atlas_texture(const formats::Image& atlas) {
    Texture texture(Texture::Kind::filtered, atlas.width, atlas.height,
                    with_alpha_premultiplied(atlas).pixels.data());
    formats::Image smaller;
    for (int copy = 0; copy < smaller_atlases; ++copy) {
        smaller = halved(copy == 0 ? atlas : smaller);
        texture.add_smaller_copy(with_alpha_premultiplied(smaller));
    }
    return texture;
}

} // namespace

GridShader::GridShader(const pipeline::Look& look)
    : atlas_(atlas_texture(look.atlas())), passes_{{{this, false, false},
                                                    {this, true, false},
                                                    {this, false, true},
                                                    {this, true, true}}} {
    std::vector<ImVec4> rects;
    std::vector<Colour> means;
    for (const pipeline::Sprite& sprite : look.sprites()) {
        rects.push_back(table_entry(sprite));
        means.push_back(premultiplied(sprite.average));
    }
    const int rows = static_cast<int>(rects.size()) / sprites_per_row + 1;
    rects.resize(static_cast<std::size_t>(rows) * sprites_per_row);
    means.resize(rects.size());
    rects_ = Texture(Texture::Kind::floats, sprites_per_row, rows, rects.data());
    means_ = Texture(Texture::Kind::picture, sprites_per_row, rows, means.data());
}

void GridShader::show_frame(const pipeline::Look& look, std::int64_t frame) {
    for (const auto& [sprite, frames] : look.animations()) {
        const pipeline::SpriteId now = look.at_frame(sprite, frame);
        if (std::exchange(shown_[sprite], now) != now) {
            const ImVec4 entry = table_entry(look.sprites()[now]);
            rects_.write({sprite % sprites_per_row, sprite / sprites_per_row, 1, 1}, &entry);
        }
    }
}

void GridShader::draw(const Texture& cells, const Rect& area, const Rect& part, ImU32 tint,
                      bool overhangs) const {
    const bool far =
        std::min(area.width() / part.width(), area.height() / part.height()) < min_detailed_cell;
    const Pass& pass = passes_[(far ? 2 : 0) + (overhangs ? 1 : 0)];
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback(bind, const_cast<Pass*>(&pass));
    list.AddImage(cells.id(), area.min, area.max, part.min, part.max, tint);
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr); // NOLINT(performance-no-int-to-ptr)
}

void GridShader::bind(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const Pass& pass = *static_cast<const Pass*>(command->UserCallbackData);
    GLint imgui_program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &imgui_program);
    std::array<float, 16> projection{};
    glGetUniformfv(imgui_program, glGetUniformLocation(imgui_program, "ProjMtx"),
                   projection.data());

    // They last as long as the one GL context does.
    static std::array<GLuint, 2> programs{};
    GLuint& program = programs[pass.far];
    program = program != 0 ? program : link_grid_program(imgui_program, pass.far);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "ProjMtx"), 1, GL_FALSE, projection.data());
    glUniform1i(glGetUniformLocation(program, "overhangs"), pass.overhangs);
    GLenum unit = GL_TEXTURE1;
    for (const Texture* texture :
         {&pass.shader->atlas_, &pass.shader->rects_, &pass.shader->means_}) {
        glActiveTexture(unit++);
        glBindTexture(GL_TEXTURE_2D, texture->gl_name());
    }
    // ImGui binds the cells to this unit, and would have them filtered.
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

} // namespace phasewright::ui
