#include "chat_log.hpp"

#include "local_time.hpp"
#include "online/printable.hpp"
#include "settings/folders.hpp"
#include "settings/settings.hpp"
#include "settings/spelling.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/file_name.hpp>

#include <fstream>
#include <utility>

namespace acdream::game {

void ChatLog::add(const std::string& line) {
    constexpr std::size_t most_waiting = 1 << 20;
    if (waiting_.size() < most_waiting)
        waiting_ += local_time("%Y-%m-%d %H:%M:%S ") + printable(std::string{trimmed(line)}) + '\n';
}

Result<> ChatLog::write(const std::string& server, const std::string& character) {
    if (waiting_.empty()) return {};
    const auto home = settings::data_folder();
    const auto file =
        home / "chat" / detail::file_name_for(server) / (detail::file_name_for(character) + ".log");
    std::ofstream out;
    if (std::error_code ignored; !home.empty()) {
        create_directories(file.parent_path(), ignored);
        out.open(file, std::ios::app);
    }
    out << std::exchange(waiting_, {});
    out.close();
    if (std::exchange(failing_, !out) || out) return {};
    return fail("The chat log {} cannot be written.", settings::shown(file));
}

}  // namespace acdream::game
