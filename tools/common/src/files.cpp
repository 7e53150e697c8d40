#include <acdream/base/detail/fail.hpp>
#include <acdream/tool/files.hpp>

#include <boost/locale/encoding_utf.hpp>

#include <array>
#include <cerrno>
#include <fstream>

namespace acdream::tool {
namespace {

std::string system_cause() {
    return std::generic_category().message(errno);
}

/// Windows PowerShell writes UTF-16 when output is redirected.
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
        return fail("{}: larger than the limit of {} MiB", path.string(), max_input_bytes >> 20);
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
    if (in.bad() || !in.eof()) return fail("{}: cannot be read: {}", path.string(), system_cause());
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
    if (!image) return fail("{}: {}", path.string(), image.error().message);
    return image;
}

Result<> write_file(const std::filesystem::path& path, std::string_view text) {
    std::ofstream out{path, std::ios::binary};
    if (out.write(text.data(), std::ssize(text))) out.close();
    if (!out) return fail("{}: cannot be written: {}", path.string(), system_cause());
    return {};
}

Result<> write_file(const std::filesystem::path& path, dat::ByteView bytes) {
    return write_file(path, std::string_view{reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

Result<> write_png(const std::filesystem::path& path, const dat::Image& image) {
    const auto png = dat::png_file(image);
    if (!png) return fail("{}: {}", path.string(), png.error().message);
    return write_file(path, *png);
}

Result<> make_folder(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) return fail("{}: cannot be made a folder: {}", path.string(), error.message());
    return {};
}

}  // namespace acdream::tool
