#include "messages/window_layout.hpp"

#include <cstring>

namespace acdream::net::detail {
namespace {

enum class LayoutKey : std::uint32_t {
    chat_filter = 0x1000007F,
    inactive_opacity = 0x10000080,
    active_opacity = 0x10000081,
    x = 0x10000086,
    y = 0x10000087,
    width = 0x10000088,
    height = 0x10000089,
    visible = 0x1000008A,
    window = 0x1000008B,
    windows = 0x1000008C,
    title = 0x1000008D,
};

// The layout's three levels. Nothing of them is kept.
struct WindowSetting {};
struct WindowSettings {};
struct LayoutSetting {};

template <class Value>
Value skim(Io& io, const char* name, Encoding encoding = usual) {
    return io.derived(name, Value{}, encoding);
}

/// A table of settings: a byte that selects its number of buckets, and a byte of count.
template <class Setting>
void skim_settings(Io& io) {
    std::vector<Setting> settings;
    skim<std::uint8_t>(io, "buckets");
    io.elements("settings", settings, io.count8("settings", 0));
}

/// A setting names itself twice: as the table's key, and in the value.
LayoutKey skim_key(Io& io) {
    const auto key = skim<LayoutKey>(io, "key", hex);
    skim<LayoutKey>(io, "name", hex);
    return key;
}

[[noreturn]] void unknown_setting(const Io& io, LayoutKey key) {
    io.fail("the size of setting " + hex_id(std::to_underlying(key)) + " is not known");
}

void skim_title(Io& io) {
    if (skim<bool>(io, "literal", one_byte)) {
        skim<std::string>(io, "text", utf16);
    } else {
        skim<DataId>(io, "string", hex);
        skim<DataId>(io, "table", hex);
    }
    skim<std::uint32_t>(io, "unknown1");
    skim<std::uint16_t>(io, "unknown2");
}

void fields(Io& io, WindowSetting&) {
    switch (const LayoutKey key = skim_key(io)) {
    case LayoutKey::title: skim_title(io); break;
    case LayoutKey::visible: skim<bool>(io, "value", one_byte); break;
    case LayoutKey::chat_filter: skim<std::uint64_t>(io, "value", hex); break;
    case LayoutKey::x:
    case LayoutKey::y:
    case LayoutKey::width:
    case LayoutKey::height: skim<std::int32_t>(io, "value"); break;
    default: unknown_setting(io, key);
    }
}

void fields(Io& io, WindowSettings&) {
    const auto key = skim<LayoutKey>(io, "name", hex);
    if (key != LayoutKey::window) unknown_setting(io, key);
    skim_settings<WindowSetting>(io);
}

void fields(Io& io, LayoutSetting&) {
    switch (const LayoutKey key = skim_key(io)) {
    case LayoutKey::windows: skim<std::vector<WindowSettings>>(io, "windows"); break;
    case LayoutKey::active_opacity:
    case LayoutKey::inactive_opacity: skim<float>(io, "value"); break;
    default: unknown_setting(io, key);
    }
}

void skim_window_layout(Io& io) {
    skim<std::uint32_t>(io, "version");
    skim_settings<LayoutSetting>(io);
    io.align();
}

bool is_understood(ByteView bytes) {
    try {
        Io probe{bytes};
        skim_window_layout(probe);
        return true;
    } catch (const acdream::detail::FieldError&) {
        return false;
    }
}

/// The size of the inventory and worn lists that end `bytes`, found by walking back to each one's count.
/// A list's tail can pass for a shorter list, so the reading with the most items is taken.
std::optional<std::size_t> size_of_possessions(ByteView bytes) {
    constexpr std::uint32_t min_id = 0x50000000, last_slot_kind = 2;
    constexpr std::size_t max_worn = 64;
    const std::size_t words = bytes.size() / 4;
    const auto from_end = [&](std::size_t index) {
        std::uint32_t word = 0;
        std::memcpy(&word, bytes.data() + bytes.size() - 4 * (index + 1), sizeof word);
        return word;
    };
    std::optional<std::size_t> size;
    std::size_t max_items = 0;
    for (std::size_t worn = 0; worn <= max_worn && 3 * worn < words; ++worn) {
        if (worn > 0 && from_end(3 * worn - 1) < min_id) break;
        if (from_end(3 * worn) != worn) continue;
        for (std::size_t held = 0, at = 3 * worn + 1; at < words; ++held, at += 2) {
            if (held > 0 && (from_end(at - 1) < min_id || from_end(at - 2) > last_slot_kind)) break;
            if (from_end(at) != held || (size && worn + held <= max_items)) continue;
            max_items = worn + held;
            size = 4 * (at + 1);
        }
    }
    return size;
}

}  // namespace

void window_layout_field(Io& io, Bytes& layout, AfterLayout after) {
    if (io.reading() && !is_understood(io.unread())) {
        const std::optional<std::size_t> rest =
            after == AfterLayout::nothing ? 0 : size_of_possessions(io.unread());
        if (rest && *rest < io.left()) return io.blob("window_layout", layout, io.left() - *rest);
    }
    io.blob("window_layout", layout, skim_window_layout);
}

}  // namespace acdream::net::detail
