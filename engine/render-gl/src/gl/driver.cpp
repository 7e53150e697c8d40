#include "gl/driver.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace acdream::render {
namespace {

int integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

std::string text_of(const GLubyte* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

void GL_APIENTRY on_debug_output(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum severity,
                                 GLsizei /*length*/, const GLchar* message, const void* logger) {
    const bool remark = severity == GL_DEBUG_SEVERITY_NOTIFICATION || type == GL_DEBUG_TYPE_PERFORMANCE;
    const LogLevel level = type == GL_DEBUG_TYPE_ERROR ? LogLevel::error
                           : remark                    ? LogLevel::debug
                                                       : LogLevel::warning;
    static_cast<const Logger*>(logger)->write(level, fmt::format("GL: {}", message));
}

std::string info_log(void (*get)(GLuint, GLsizei, GLsizei*, GLchar*), GLuint name) {
    std::array<GLchar, 2048> text{};
    get(name, text.size(), nullptr, text.data());
    return text.data();
}

}  // namespace

Result<Driver> Driver::query() {
    Driver driver{.name = text_of(glGetString(GL_RENDERER))};
    if (driver.name.empty()) return fail("no OpenGL context is current");
    if (std::pair{integer(GL_MAJOR_VERSION), integer(GL_MINOR_VERSION)} < std::pair{4, 5}) {
        return fail("{} offers OpenGL {}, and 4.5 is needed", driver.name, text_of(glGetString(GL_VERSION)));
    }
    std::set<std::string> extensions;
    for (int i = integer(GL_NUM_EXTENSIONS); i-- > 0;)
        extensions.insert(text_of(glGetStringi(GL_EXTENSIONS, i)));
    if (!extensions.contains("GL_ARB_shader_draw_parameters"))
        return fail("{} lacks GL_ARB_shader_draw_parameters", driver.name);
    // OpenGL 4.5 promises none of these, though every desktop driver has eight or more.
    if (constexpr int needed = 5; integer(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS) < needed)
        return fail("{} cannot read {} storage buffers in a vertex shader", driver.name, needed);

    driver.software = std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render"},
                                          [&](const char* known) { return driver.name.contains(known); });
    driver.bindless = extensions.contains("GL_ARB_bindless_texture");
    // Zink crashes at 1,024, and counts the deleted ones until the GPU is done with them.
    if (driver.name.starts_with("zink")) driver.max_handles = 640;
    if (extensions.contains("GL_EXT_texture_filter_anisotropic"))
        driver.max_anisotropy = integer(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT);
    driver.max_samples = std::max(integer(GL_MAX_SAMPLES), 1);
    driver.max_layers = integer(GL_MAX_ARRAY_TEXTURE_LAYERS);
    return driver;
}

void log_debug_output(const Logger& log) {
    for (const GLenum feature : {GL_DEBUG_OUTPUT, GL_DEBUG_OUTPUT_SYNCHRONOUS}) glEnable(feature);
    glDebugMessageCallback(on_debug_output, &log);
}

void stop_debug_output(const Logger& log) {
    void* receiver = nullptr;
    glGetPointerv(GL_DEBUG_CALLBACK_USER_PARAM, &receiver);
    if (receiver != &log) return;
    for (const GLenum feature : {GL_DEBUG_OUTPUT, GL_DEBUG_OUTPUT_SYNCHRONOUS}) glDisable(feature);
    glDebugMessageCallback(nullptr, nullptr);
}

Result<ProgramName> link_program(std::span<const char* const> vertex, std::span<const char* const> fragment) {
    ProgramName program{glCreateProgram()};
    std::string errors;
    for (const auto& [stage, pieces] :
         {std::pair{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, static_cast<GLsizei>(pieces.size()), pieces.data(), nullptr);
        glCompileShader(shader);
        errors += info_log(glGetShaderInfoLog, shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return program;

    errors += info_log(glGetProgramInfoLog, program);
    std::ranges::replace(errors, '\n', ' ');
    return fail("the driver refused a shader: {}", errors);
}

}  // namespace acdream::render
