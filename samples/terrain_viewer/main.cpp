// A whole viewer: flies over the world in a folder of dats.
#include <acdream/render-gl/camera.hpp>
#include <acdream/render-gl/renderer.hpp>
#include <acdream/scene/streamer.hpp>
#include <acdream/world/terrain.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <iostream>

using namespace acdream;

static int leave(std::string_view message, int code) {
    (code == 0 ? std::cout : std::cerr) << message << '\n';
    return code;
}

static Result<> fly(GLFWwindow* window, const world::Assets& assets, Position start) {
    render::Renderer renderer{{.log = assets.log()}};
    scene::Streamer streamer{assets, {.radius = renderer.device().software ? 3 : 7}};
    scene::Scene stage;
    start.frame.origin.z() = world::ground_at(assets, start).value_or(world::Ground{}).height + 40;
    render::Camera camera{start, -20};

    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    const auto held = [&](int key) { return static_cast<float>(glfwGetKey(window, key)); };
    for (double last = glfwGetTime(); renderer.status() && !glfwWindowShouldClose(window);) {
        glfwPollEvents();
        if (held(GLFW_KEY_ESCAPE) != 0) break;
        const double now = glfwGetTime();
        const auto step = static_cast<float>(60 * (now - last));  // Metres, or degrees.
        last = now;
        const auto axis = [&](int more, int less) { return (held(more) - held(less)) * step; };
        camera.turn(axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), axis(GLFW_KEY_UP, GLFW_KEY_DOWN));
        camera.fly({axis(GLFW_KEY_D, GLFW_KEY_A), axis(GLFW_KEY_W, GLFW_KEY_S), 0});

        scene::Viewport viewport;
        glfwGetFramebufferSize(window, &viewport.width, &viewport.height);
        streamer.update(stage, camera.position());
        renderer.draw(stage, camera.view(viewport, now));
        glfwSwapBuffers(window);
    }
    return renderer.status();
}

int main(int argc, char** argv) {
    constexpr auto usage = "usage: terrain_viewer DAT_DIR [PLACE]\nW A S D fly, the arrows turn, Esc quits.";
    if (argc < 2 || argc > 3) return leave(usage, 2);
    if (std::string_view{argv[1]} == "--help") return leave(usage, 0);
    if (std::string_view{argv[1]} == "--version") return leave(VERSION, 0);
    const auto place = parse_place(argc > 2 ? argv[2] : "0xA9B4");
    if (!place) return leave(place.error().message, 2);
    const auto assets = world::Assets::open(argv[1], {.log = Logger::to_stderr()});
    if (!assets) return leave(assets.error().message, 1);

    glfwSetErrorCallback([](int, const char* cause) { std::cerr << cause << '\n'; });
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1280, 720, "terrain_viewer", nullptr, nullptr);
    if (window == nullptr) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    const Result<> flown = fly(window, *assets, place->position);
    glfwTerminate();
    return flown ? 0 : leave(flown.error().message, 1);
}
