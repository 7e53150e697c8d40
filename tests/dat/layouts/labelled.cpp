#include "labelled.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cctype>
#include <sstream>

namespace acdream::test {

Labelled::Labelled(std::string_view layout) {
    std::istringstream words{std::string{layout}};
    for (std::string word; words >> word;) {
        if (word == "|") {
            pad();
            continue;
        }
        const std::string name = word.substr(0, word.find(':'));
        const char type = word.at(name.size() + 1);
        if (std::isdigit(static_cast<unsigned char>(name[0]))) {
            const int times = word.contains('*') ? std::stoi(word.substr(word.find('*') + 1)) : 1;
            for (int time = 0; time < times; ++time) add_number(type, std::stoull(name, nullptr, 0));
        } else if (std::string_view{"sopx"}.contains(type)) {
            add_text(type, labels_[name] = name);
        } else {
            const std::uint64_t value = labels_.size() + 20;
            labels_[name] = std::to_string(value);
            add_number(type, value);
        }
    }
}

void Labelled::add_number(char type, std::uint64_t value) {
    if (type == 'v' || type == 'F') {
        for (int index = 0; index < (type == 'v' ? 3 : 7); ++index) add_number('f', value + 1000 * index);
        return;
    }
    if (type == 'f') value = std::bit_cast<std::uint32_t>(static_cast<float>(value));
    if (type == 'd') value = std::bit_cast<std::uint64_t>(static_cast<double>(value));
    const std::map<char, int> sizes{{'b', 1}, {'w', 2}, {'u', 4}, {'f', 4}, {'q', 8}, {'d', 8}};
    for (int byte = 0; byte < sizes.at(type); ++byte)
        bytes_.push_back(static_cast<std::uint8_t>(value >> 8 * byte));
}

void Labelled::add_text(char type, const std::string& text) {
    const bool padded = type == 's' || type == 'o';
    add_number(padded ? 'w' : 'b', text.size());
    for (const unsigned char letter : text) {
        add_number(type == 'x' ? 'w' : 'b', type == 'o' ? std::rotl(letter, 4) : letter);
    }
    if (padded) pad();
}

void Labelled::pad() {
    while (bytes_.size() % 4 != 0) bytes_.push_back(0);
}

void Labelled::expect(const std::vector<std::pair<std::string, Found>>& members) const {
    std::map<std::string, std::string> found;
    for (const auto& [label, member] : members) found[label] = member.text;
    EXPECT_EQ(found, labels_);
}

}  // namespace acdream::test
