#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/replace_file.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/tool/files.hpp>

#include <boost/locale/encoding_utf.hpp>

#include <array>
#include <cerrno>
#include <fstream>

namespace acdream::tool {
namespace {

using acdream::detail::path_to_utf8;

std::string system_cause() {
    return std::generic_category().message(errno);
}

/// Decodes text by its byte-order mark. Windows PowerShell writes UTF-16 when output is redirected.
std::string as_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string{bytes.substr(3)};
    const bool big_endian = bytes.starts_with("\xFE\xFF");
    if (!big_endian && !bytes.starts_with("\xFF\xFE")) return std::string{bytes};
    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        units += static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
    }
    return boost::locale::conv::utf_to_utf<char>(units);
}

}  // namespace

Result<dat::Bytes> read_file(const std::filesystem::path& path) {
    const auto too_large = [&] {
        return fail("{}: larger than the limit of {} MiB", path_to_utf8(path), max_input_bytes >> 20);
    };
    dat::Bytes bytes;
    std::error_code has_no_size;
    if (const auto size = std::filesystem::file_size(path, has_no_size); !has_no_size) {
        if (size > max_input_bytes) return too_large();
        bytes.reserve(size);
    }
    std::ifstream in{path, std::ios::binary};
    for (std::array<char, 1 << 16> piece{}; in;) {
        in.read(piece.data(), piece.size());
        if (bytes.size() + static_cast<std::size_t>(in.gcount()) > max_input_bytes) return too_large();
        bytes.insert(bytes.end(), piece.data(), piece.data() + in.gcount());
    }
    if (in.bad() || !in.eof()) return fail("{}: cannot be read: {}", path_to_utf8(path), system_cause());
    return bytes;
}

Result<std::string> read_text(const std::filesystem::path& path) {
    const auto bytes = read_file(path);
    if (!bytes) return fail(bytes);
    std::string text;
    char before = 0;
    for (const char letter : as_utf8({reinterpret_cast<const char*>(bytes->data()), bytes->size()})) {
        if (letter != '\n' || before != '\r') text += letter == '\r' ? '\n' : letter;
        before = letter;
    }
    return text;
}

Result<dat::Image> read_image(const std::filesystem::path& path) {
    const auto bytes = read_file(path);
    if (!bytes) return fail(bytes);
    auto image = dat::decode_image_file(*bytes);
    if (!image) return fail("{}: {}", path_to_utf8(path), image.error().message);
    return image;
}

Result<> write_file(const std::filesystem::path& path, dat::ByteView bytes, WriteOptions options) {
    const auto safe =
        options.guard != nullptr ? options.guard->check(path) : acdream::detail::OutputGuard{}.check(path);
    return safe ? acdream::detail::replace_file(path, bytes, {.sync = options.sync}) : safe;
}

Result<> write_file(const std::filesystem::path& path, std::string_view text, WriteOptions options) {
    return write_file(path, dat::ByteView{reinterpret_cast<const std::uint8_t*>(text.data()), text.size()},
                      options);
}

Result<> write_png(const std::filesystem::path& path, const dat::Image& image, WriteOptions options) {
    const auto png = dat::png_file(image);
    if (!png) return fail("{}: {}", path_to_utf8(path), png.error().message);
    return write_file(path, *png, options);
}

Result<> make_folder(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) return fail("{}: cannot be made a folder: {}", path_to_utf8(path), error.message());
    return {};
}

}  // namespace acdream::tool
