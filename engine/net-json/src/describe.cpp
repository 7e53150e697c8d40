#include <acdream/net-json/describe.hpp>

#include "json_visitor.hpp"

#include <acdream/net/messages.hpp>

#include <algorithm>

namespace acdream::net {
namespace {

enum class Sender : std::uint8_t { s2c, c2s };

struct KnownMessage {
    Sender sender;
    MessageKind kind;
    std::string_view name, ace_name;
    void (*describe)(ByteView, MessageReport&);
};

void describe_into(void* blank, detail::Walk list, ByteView bytes, MessageReport& report) {
    detail::JsonVisitor json;
    detail::Io io{bytes};
    try {
        header(io, report.kind, {});
        io.set_visitor(json);
        list(io, blank);
        const auto written = detail::write_message(report.kind, peek_envelope(bytes), list, blank);
        report.exact = written && std::ranges::equal(*written, bytes);
    } catch (const acdream::detail::FieldError& error) {
        report.error = error.what();
    }
    report.fields = json.finish();
    report.unread = io.left();
}

template <class Message>
void describe_as(ByteView bytes, MessageReport& report) {
    Message blank;
    describe_into(&blank, detail::walk<Message>, bytes, report);
}

constexpr KnownMessage known_messages[] = {
#define ACDREAM_MESSAGE(direction, Name, ace_name)                                                           \
    {Sender::direction, direction::Name::kind, #Name, ace_name, describe_as<direction::Name>},
#include "messages/all.inc"
#undef ACDREAM_MESSAGE
};

MessageReport describe(Sender sender, ByteView bytes) {
    MessageReport report{.kind = peek_kind(bytes), .unread = bytes.size()};
    for (const KnownMessage& known : known_messages) {
        if (known.kind != report.kind || known.sender != sender) continue;
        report.name = known.name;
        report.ace_name = known.ace_name;
        known.describe(bytes, report);
        return report;
    }
    report.error =
        report.kind == MessageKind::none ? "the header is cut short or zero" : "the kind is unknown";
    return report;
}

}  // namespace

MessageReport describe_from_server(ByteView bytes) {
    return describe(Sender::s2c, bytes);
}

MessageReport describe_from_client(ByteView bytes) {
    return describe(Sender::c2s, bytes);
}

}  // namespace acdream::net
