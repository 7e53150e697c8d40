#include "launcher.hpp"

#include "settings/address.hpp"
#include "settings/folding.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <cctype>
#include <map>

namespace acdream::game {
namespace {

bool is_launchers(const std::string& flag) {
    return flag == "-a" || flag == "-v" || flag == "-h" || flag == "-p" || flag == "-rodat";
}

/// Overwrites each password, however often one is given and whether or not the line is right.
void blank_passwords(std::span<char*> words, std::span<const std::string> originals) {
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string flag = trimmed_lower_case(originals[at - 1]);
        const std::size_t colon = originals[at].find(':');
        if (flag != "-v" && (flag != "-a" || colon == std::string::npos)) continue;
        std::fill(words[at] + (flag == "-v" ? 0 : colon + 1), words[at] + originals[at].size(), '*');
    }
}

}  // namespace

Result<TranslatedFlags> translate_launcher_flags(std::span<char*> arguments) {
    const std::vector<std::string> words{arguments.begin(), arguments.end()};
    blank_passwords(arguments, words);

    TranslatedFlags line;
    std::map<std::string, std::string> given;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string flag = trimmed_lower_case(words[at]);
        if (!is_launchers(flag)) {
            if (flag.size() > 1 && flag[0] == '-' && flag[1] != '-' && std::isalpha(flag[1] & 0x7F) != 0)
                return fail(
                    "word {} is no flag of acdream's; a launcher's are -a, -v, -h, -p and -rodat, each "
                    "followed by a space",
                    at + 1);
            line.words.emplace_back(words[at]);
            continue;
        }
        if (++at == words.size() || words[at].empty() ||
            (flag != "-v" && is_launchers(trimmed_lower_case(words[at]))))
            return fail("{} needs a value; for help, use --help", flag);
        if ((flag == "-a" || flag == "-v") && at + 1 < words.size() && !words[at + 1].starts_with('-'))
            return fail("{} is followed by several words: put them in quotes, and name DAT_DIR first", flag);
        given[flag] = words[at];
    }

    if (given.contains("-v")) line.password = given["-v"];
    if (given.contains("-a")) {
        const std::string_view account = given["-a"];
        // ACCOUNT:PASSWORD is the form that launchers pass for GDLE.
        const std::size_t colon = line.password ? std::string_view::npos : account.find(':');
        if (colon == 0) return fail("-a: the name is empty");
        if (colon != std::string_view::npos) {
            line.password = account.substr(colon + 1);
            line.words.insert(line.words.begin(), "--emulator=gdle");
        }
        line.words.insert(line.words.begin(), fmt::format("--account={}", account.substr(0, colon)));
    }
    if (given.contains("-h")) {
        auto address = settings::parse_address(given["-h"]);
        if (!address) return fail("-h: write the server as HOST:PORT");
        if (given.contains("-p")) {
            const auto port = settings::parse_port(trimmed(given["-p"]));
            if (!port) return fail("-p: a port is a whole number from 1 to {}", settings::Address::max_port);
            address->port = *port;
        }
        line.words.insert(line.words.begin(), "--server=" + settings::server_key(*address));
    } else if (given.contains("-p")) {
        return fail("-p: name its host too, with -h");
    }
    return line;
}

}  // namespace acdream::game
