#include "value_file.hpp"

#include "files.hpp"
#include "text.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/file_name.hpp>
#include <acdream/ext/storage.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <fstream>
#include <optional>

namespace acdream::plugin {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view value_signature = "acdream-value 1 ";

struct ValueHeader {
    std::size_t size = 0;
    std::string key;
};

fs::path value_file(const fs::path& folder, std::string_view key) {
    return folder / (detail::file_name_for(key) + ".value");
}

std::optional<ValueHeader> read_header(std::istream& in) {
    std::array<char, ACDREAM_STORAGE_MAX_KEY + 64> buffer{};
    if (!in.getline(buffer.data(), std::ssize(buffer))) return std::nullopt;
    const std::string_view line = buffer.data();
    if (!line.starts_with(value_signature)) return std::nullopt;
    ValueHeader header;
    const char* end = line.data() + line.size();
    const auto [rest, error] = std::from_chars(line.data() + value_signature.size(), end, header.size);
    if (error != std::errc{} || *rest != ' ' || header.size > ACDREAM_STORAGE_MAX_VALUE) return std::nullopt;
    header.key.assign(rest + 1, end);
    return header;
}

std::error_code last_system_error() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

}  // namespace

Result<std::string> read_value(const fs::path& folder, std::string_view key) {
    const fs::path file = value_file(folder, key);
    std::ifstream in{file, std::ios::binary};
    if (!in) {
        const auto error = last_system_error();
        if (error == std::errc::no_such_file_or_directory) return fail_absent("{}: is not there", utf8(file));
        return fail("{}: cannot be read: {}", utf8(file), error.message());
    }
    const auto header = read_header(in);
    if (!header || header->key != key) return fail("{}: is damaged, or of a later format", utf8(file));
    std::string value(header->size, '\0');
    if (!in.read(value.data(), std::ssize(value)) || in.peek() != std::ifstream::traits_type::eof())
        return fail("{}: is damaged: it should hold {} bytes", utf8(file), header->size);
    return value;
}

Result<> write_value(const fs::path& folder, std::string_view key, std::string_view value) {
    const fs::path file = value_file(folder, key);
    const fs::path draft = folder / (unique_name() + ".draft");
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) {
        std::ofstream out{draft, std::ios::binary};
        out << fmt::format("{}{} {}\n", value_signature, value.size(), key) << value;
        out.close();
        if (!out) error = last_system_error();
    }
    if (!error) fs::rename(draft, file, error);
    if (!error) return {};
    std::error_code ignored;
    fs::remove(draft, ignored);
    return fail("{}: cannot be written: {}", utf8(file), error.message());
}

Result<> erase_value(const fs::path& folder, std::string_view key) {
    const fs::path file = value_file(folder, key);
    std::error_code error;
    if (fs::remove(file, error)) return {};
    if (error) return fail("{}: cannot be removed: {}", utf8(file), error.message());
    return fail_absent("{}: is not there", utf8(file));
}

Result<std::vector<std::string>> list_keys(const fs::path& folder) {
    std::vector<std::string> keys;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end; entry.increment(error)) {
        std::ifstream in{entry->path(), std::ios::binary};
        auto header = read_header(in);
        if (header && value_file(folder, header->key) == entry->path())
            keys.push_back(std::move(header->key));
    }
    if (error && error != std::errc::no_such_file_or_directory)
        return fail("{}: cannot be listed: {}", utf8(folder), error.message());
    // A file that another client replaces meanwhile may be met twice.
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

}  // namespace acdream::plugin
