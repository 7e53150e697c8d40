#include <dlfcn.h>

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <thread>

/// Adds a byte to SWAP_COUNT_FILE. While SWAP_GATE_FILE exists it does not return, as under a Wayland
/// compositor that is not showing the window.
extern "C" [[gnu::visibility("default")]] void glfwSwapBuffers(void* window) {
    while (std::ifstream{std::getenv("SWAP_GATE_FILE")})
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
    std::ofstream{std::getenv("SWAP_COUNT_FILE"), std::ios::app} << '.';
    reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"))(window);
}
