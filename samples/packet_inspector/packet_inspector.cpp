// Keeps the latest messages between client and server, and shows them by name and in hex.
#include <acdream/ext/chat.hpp>
#include <acdream/ext/overlay.hpp>
#include <acdream/ext/packets.hpp>

#include <cctype>
#include <cstdio>
#include <deque>
#include <sstream>

namespace {

namespace sdk = acdream::sdk;

constexpr std::size_t max_messages = 5000, max_bytes = 16 << 20;
constexpr acdream_color in_color = 0xECE2CA, out_color = 0x80C0FF, dropped_color = 0xFF7A68;
constexpr const char* usage = "[list FILTER | follow FILTER|off | show NUMBER | pause | clear]";

std::string hex(std::size_t number, int digits) {
    char text[20];
    std::snprintf(text, sizeof text, "%0*zX", digits, number);
    return text;
}

std::string in_lower_case(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(),
                   [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

struct Entry {
    [[nodiscard]] std::string way() const { return message.direction == ACDREAM_FROM_SERVER ? "in" : "out"; }
    [[nodiscard]] std::string code() const {
        return hex(message.opcode, 4) + (message.type != 0 ? ":" + hex(message.type, 4) : "");
    }
    [[nodiscard]] std::string name() const {
        return (message.name.empty() ? "unknown" : message.name) + (message.injected ? ", injected" : "") +
               (message.changed ? ", changed" : "") + (message.dropped ? ", dropped" : "");
    }
    [[nodiscard]] std::string summary() const {
        return std::to_string(number) + " " + way() + " " + code() + " " + name() + ", " +
               std::to_string(message.bytes.size()) + " bytes";
    }
    [[nodiscard]] std::size_t lines() const { return (message.bytes.size() + 15) / 16; }
    /// Sixteen bytes, in hex and as letters.
    [[nodiscard]] std::string line(std::size_t index) const {
        std::string digits = hex(16 * index, 4) + " ", letters;
        for (std::size_t at = 16 * index; at < 16 * index + 16; ++at) {
            const bool there = at < message.bytes.size();
            digits += (at % 4 == 0 ? " " : "") + (there ? hex(message.bytes[at], 2) : "  ");
            if (there)
                letters +=
                    message.bytes[at] >= ' ' && message.bytes[at] <= '~' ? char(message.bytes[at]) : '.';
        }
        return digits + "  " + letters;
    }
    [[nodiscard]] std::string dump(std::size_t max_lines = SIZE_MAX) const {
        std::string text = summary();
        for (std::size_t index = 0; index < std::min(lines(), max_lines); ++index) text += "\n" + line(index);
        return lines() > max_lines ? text + "\n..." : text;
    }

    std::size_t number;
    sdk::Message message;
    std::string key = in_lower_case(code() + " " + name());  // What filters search.
};

/// Words, of which a message must have one in its name or code. It must have none that begins with "-".
/// "in" and "out" pick a direction.
class Filter {
public:
    explicit Filter(const std::string& text = {}) {
        std::istringstream words{in_lower_case(text)};
        for (std::string word; words >> word;) {
            const bool unwanted = word[0] == '-';
            word.erase(0, unwanted ? 1 : 0);
            word.erase(0, word.rfind("0x", 0) == 0 ? 2 : 0);
            if (word == "in" || word == "out") {
                ways_ = (word == "in") != unwanted ? ACDREAM_FROM_SERVER : ACDREAM_TO_SERVER;
            } else if (!word.empty()) {
                (unwanted ? unwanted_ : wanted_).push_back(word);
            }
        }
    }

    [[nodiscard]] bool passes(const Entry& entry) const {
        const auto has = [&](const std::string& word) { return entry.key.find(word) != std::string::npos; };
        return (entry.message.direction & ways_) != 0 &&
               std::none_of(unwanted_.begin(), unwanted_.end(), has) &&
               (wanted_.empty() || std::any_of(wanted_.begin(), wanted_.end(), has));
    }

private:
    acdream_direction ways_ = ACDREAM_BOTH_WAYS;
    std::vector<std::string> wanted_, unwanted_;
};

class PacketInspector {
public:
    explicit PacketInspector(sdk::Host& host) : chat_{host}, overlay_{host.optional<sdk::Overlay>()} {
        sdk::Packets{host}
            .watch(ACDREAM_BOTH_WAYS, [this](const sdk::Message& message) { keep(message); })
            .keep();
        chat_.add_command("packets", usage, [this](const std::string& words) { run_command(words); }).keep();
        if (!overlay_) return;
        window_ =
            overlay_->window("Packets", [this](sdk::Ui ui) { draw(ui); }, {640, 440, ACDREAM_WINDOW_HIDDEN});
        overlay_->hotkey("Ctrl+Shift+P", "the packets window", [this] { window_.toggle(); }).keep();
    }

private:
    void keep(const sdk::Message& message) {
        if (paused_) return;
        entries_.push_back({++count_, message});
        bytes_ += message.bytes.size();
        if (followed_ && followed_->passes(entries_.back())) say(entries_.back().summary());
        while (entries_.size() > max_messages || bytes_ > max_bytes) {
            bytes_ -= entries_.front().message.bytes.size();
            entries_.pop_front();
        }
    }

    void clear() {
        entries_.clear();
        bytes_ = 0;
    }

    [[nodiscard]] const Entry* find(std::size_t number) const {
        const std::size_t back = count_ - number;
        return back < entries_.size() ? &entries_[entries_.size() - 1 - back] : nullptr;
    }

    [[nodiscard]] std::vector<const Entry*> passing(const Filter& filter) const {
        std::vector<const Entry*> found;
        for (const Entry& entry : entries_) {
            if (filter.passes(entry)) found.push_back(&entry);
        }
        return found;
    }

    void run_command(const std::string& words) {
        constexpr std::size_t max_listed = 20, max_lines = 64;
        std::istringstream line{in_lower_case(words)};
        std::string verb, rest;
        std::getline(line >> verb >> std::ws, rest);
        if (verb.empty() && window_) {
            window_.toggle();
        } else if (verb.empty() || verb == "list") {
            const auto found = passing(Filter{rest});
            say(std::to_string(found.size()) + " of " + std::to_string(entries_.size()));
            for (std::size_t at = found.size() - std::min(found.size(), max_listed); at < found.size(); ++at)
                say(found[at]->summary());
        } else if (verb == "follow") {
            followed_ = rest == "off" ? std::nullopt : std::optional{Filter{rest}};
            say(followed_ ? "following" : "not following");
        } else if (verb == "show") {
            const Entry* entry = find(std::strtoul(rest.c_str(), nullptr, 10));
            say(entry != nullptr ? entry->dump(max_lines) : "there is no message \"" + rest + '"');
        } else if (verb == "pause") {
            say((paused_ = !paused_) ? "paused" : "going on");
        } else if (verb == "clear") {
            clear();
        } else {
            say(std::string{"/packets "} + usage);
        }
    }

    void say(const std::string& text) const { chat_.print("Packets: " + text); }

    void draw(sdk::Ui ui) {
        ui.check_box("Pause", paused_);
        if (ui.same_line().button("Clear")) clear();
        const auto shown = passing(Filter{filter_});
        if (ui.same_line().button("Copy all")) {
            std::string text;
            for (const Entry* entry : shown) text += entry->dump() + "\n\n";
            overlay_->set_clipboard(text);
        }
        ui.same_line().text_field("", filter_, "Filter");
        ui.tooltip("Parts of names or codes, such as: speech F745\n-position leaves out; in and out pick a "
                   "direction.");

        const auto row = [&](std::size_t index) {
            const Entry& entry = *shown[index];
            const bool in = entry.message.direction == ACDREAM_FROM_SERVER;
            const acdream_color color = entry.message.dropped ? dropped_color : in ? in_color : out_color;
            if (ui.selectable(std::to_string(entry.number), entry.number == chosen_)) chosen_ = entry.number;
            for (const std::string& cell :
                 {entry.way(), entry.code(), entry.name(), std::to_string(entry.message.size)})
                ui.next_cell().text(cell, color);
        };
        ui.table({{"No.", 56}, {"Way", 36}, {"Code", 90}, {"Name"}, {"Bytes", 50}}, shown.size(), row, -160,
                 ACDREAM_SCROLL_FOLLOWS);

        const Entry* entry = find(chosen_);
        if (entry == nullptr) return ui.note("Click on a message to see its bytes.");
        if (ui.button("Copy")) overlay_->set_clipboard(entry->dump());
        ui.same_line().heading(entry->summary());
        ui.table(
            {{}}, entry->lines(),
            [&](std::size_t index) { ui.text(entry->line(index), 0, ACDREAM_TEXT_FIXED_PITCH); }, -1);
    }

    sdk::Chat chat_;
    std::optional<sdk::Overlay> overlay_;
    sdk::Window window_;

    std::deque<Entry> entries_;
    std::size_t count_ = 0, bytes_ = 0;
    bool paused_ = false;
    std::optional<Filter> followed_;  // In the chat.
    std::string filter_;
    std::size_t chosen_ = 0;
};

}  // namespace

ACDREAM_PLUGIN(PacketInspector)
