#include "bindings.hpp"
#include "folding.hpp"

#include <GLFW/glfw3.h>

namespace acdream::settings {
namespace {

static_assert(Keys{}.size() == GLFW_KEY_LAST + 1);

struct NamedKey {
    int key;
    std::string_view name;
    char sign = 0;  ///< As printed on it, which is understood too.
};

constexpr NamedKey named_keys[] = {
    {GLFW_KEY_SPACE, "Space"},
    {GLFW_KEY_APOSTROPHE, "Apostrophe", '\''},
    {GLFW_KEY_COMMA, "Comma", ','},
    {GLFW_KEY_MINUS, "Minus", '-'},
    {GLFW_KEY_PERIOD, "Period", '.'},
    {GLFW_KEY_SLASH, "Slash", '/'},
    {GLFW_KEY_SEMICOLON, "Semicolon", ';'},
    {GLFW_KEY_EQUAL, "Equals", '='},
    {GLFW_KEY_LEFT_BRACKET, "Left Bracket", '['},
    {GLFW_KEY_BACKSLASH, "Backslash", '\\'},
    {GLFW_KEY_RIGHT_BRACKET, "Right Bracket", ']'},
    {GLFW_KEY_GRAVE_ACCENT, "Grave", '`'},
    {GLFW_KEY_WORLD_1, "World 1"},
    {GLFW_KEY_WORLD_2, "World 2"},
    {GLFW_KEY_ESCAPE, "Esc"},
    {GLFW_KEY_ESCAPE, "Escape"},
    {GLFW_KEY_ENTER, "Enter"},
    {GLFW_KEY_ENTER, "Return"},
    {GLFW_KEY_TAB, "Tab"},
    {GLFW_KEY_BACKSPACE, "Backspace"},
    {GLFW_KEY_INSERT, "Insert"},
    {GLFW_KEY_DELETE, "Delete"},
    {GLFW_KEY_RIGHT, "Right"},
    {GLFW_KEY_LEFT, "Left"},
    {GLFW_KEY_DOWN, "Down"},
    {GLFW_KEY_UP, "Up"},
    {GLFW_KEY_PAGE_UP, "Page Up"},
    {GLFW_KEY_PAGE_DOWN, "Page Down"},
    {GLFW_KEY_HOME, "Home"},
    {GLFW_KEY_END, "End"},
    {GLFW_KEY_CAPS_LOCK, "Caps Lock"},
    {GLFW_KEY_SCROLL_LOCK, "Scroll Lock"},
    {GLFW_KEY_NUM_LOCK, "Num Lock"},
    {GLFW_KEY_PRINT_SCREEN, "Print Screen"},
    {GLFW_KEY_PAUSE, "Pause"},
    {GLFW_KEY_KP_DECIMAL, "Keypad Period"},
    {GLFW_KEY_KP_DIVIDE, "Keypad Slash"},
    {GLFW_KEY_KP_MULTIPLY, "Keypad Star"},
    {GLFW_KEY_KP_SUBTRACT, "Keypad Minus"},
    {GLFW_KEY_KP_ADD, "Keypad Plus"},
    {GLFW_KEY_KP_ENTER, "Keypad Enter"},
    {GLFW_KEY_KP_EQUAL, "Keypad Equals"},
    {GLFW_KEY_LEFT_SHIFT, "Left Shift"},
    {GLFW_KEY_LEFT_CONTROL, "Left Ctrl"},
    {GLFW_KEY_LEFT_ALT, "Left Alt"},
    {GLFW_KEY_RIGHT_SHIFT, "Right Shift"},
    {GLFW_KEY_RIGHT_CONTROL, "Right Ctrl"},
    {GLFW_KEY_RIGHT_ALT, "Right Alt"},
    {GLFW_KEY_MENU, "Menu"},
};

/// Empty for one that cannot be bound.
std::string key_name(int key) {
    if ((key >= GLFW_KEY_0 && key <= GLFW_KEY_9) || (key >= GLFW_KEY_A && key <= GLFW_KEY_Z))
        return {static_cast<char>(key)};
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return "Keypad " + std::to_string(key - GLFW_KEY_KP_0);
    for (const NamedKey& named : named_keys)
        if (named.key == key) return std::string{named.name};
    return {};
}

std::optional<int> key_named(std::string_view text) {
    static const auto names = [] {
        std::array<std::string, GLFW_KEY_LAST + 1> all;
        for (std::size_t key = 0; key < all.size(); ++key) all[key] = folded(key_name(static_cast<int>(key)));
        return all;
    }();
    const std::string name = folded(text);
    for (std::size_t key = 0; key < names.size() && !name.empty(); ++key)
        if (names[key] == name) return static_cast<int>(key);
    for (const NamedKey& named : named_keys) {
        if (folded(named.name) == name) return named.key;
        if (named.sign != 0 && trimmed(text) == std::string_view{&named.sign, 1}) return named.key;
    }
    return {};
}

}  // namespace

std::optional<Chord> Chord::parse(std::string_view text) {
    Chord chord;
    for (auto plus = text.find('+'); plus != std::string_view::npos; plus = text.find('+')) {
        const std::string word = folded(text.substr(0, plus));
        const bool control = word == "ctrl" || word == "control";
        if (!control && word != "alt" && word != "shift") return {};
        (control ? chord.control : word == "alt" ? chord.alt : chord.shift) = true;
        text.remove_prefix(plus + 1);
    }
    const auto key = key_named(text);
    if (!key) return {};
    chord.key = *key;
    if (chord.is_modifier() && chord != Chord{*key}) return {};
    return chord;
}

std::optional<Chord> Chord::of(int key, const Keys& down) {
    if (key_name(key).empty()) return {};
    if (const Chord alone{key}; alone.is_modifier()) return alone;
    return Chord{key, down[GLFW_KEY_LEFT_CONTROL] || down[GLFW_KEY_RIGHT_CONTROL],
                 down[GLFW_KEY_LEFT_ALT] || down[GLFW_KEY_RIGHT_ALT],
                 down[GLFW_KEY_LEFT_SHIFT] || down[GLFW_KEY_RIGHT_SHIFT]};
}

bool Chord::is_modifier() const {
    return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
}

std::string Chord::name() const {
    return std::string{control ? "Ctrl+" : ""} + (alt ? "Alt+" : "") + (shift ? "Shift+" : "") +
           key_name(key);
}

}  // namespace acdream::settings
