#include "transport/fragments.hpp"

#include <algorithm>

namespace acdream::net::wire {
namespace {

constexpr std::size_t fragment_overhead = 192;

}  // namespace

std::vector<Fragment> split(std::uint32_t sequence, ByteView message, std::uint16_t queue) {
    constexpr std::uint32_t usual_id = 0x80000000;
    const auto count =
        static_cast<std::uint16_t>((message.size() + max_fragment_data - 1) / max_fragment_data);
    std::vector<Fragment> fragments;
    for (std::uint16_t index = 0; index < count; ++index) {
        const ByteView data = message.first(std::min(message.size(), max_fragment_data));
        message = message.subspan(data.size());
        fragments.push_back({sequence, usual_id, count, index, queue, Bytes{data.begin(), data.end()}});
    }
    return fragments;
}

bool Assembler::add(Fragment&& fragment) {
    constexpr std::size_t opcode_size = 4;
    if (fragment.index >= fragment.count || (fragment.index == 0 && fragment.data.size() < opcode_size))
        return false;
    if (fragment.message < next_) return true;
    PartialMessage& partial =
        messages_.try_emplace(fragment.message, PartialMessage{fragment.count}).first->second;
    if (partial.count != fragment.count) return false;
    const std::size_t size = fragment.data.size();
    if (partial.by_index.try_emplace(fragment.index, std::move(fragment.data)).second)
        held_bytes_ += size + fragment_overhead;
    return true;
}

std::optional<Assembler::Message> Assembler::pop() {
    const auto first = messages_.begin();
    if (first == messages_.end() || first->first > next_ || !first->second.whole()) return {};
    Message whole{first->first};
    for (const auto& [index, data] : first->second.by_index)
        whole.bytes.insert(whole.bytes.end(), data.begin(), data.end());
    if (whole.sequence == next_) ++next_;
    drop(first);
    return whole;
}

std::uint32_t Assembler::skip_before(std::uint32_t sequence) {
    if (sequence <= next_) return 0;
    std::uint32_t lost = sequence - next_;
    for (auto message = messages_.lower_bound(next_);
         message != messages_.end() && message->first < sequence;) {
        const bool whole = message->second.whole();
        lost -= whole;
        message = whole ? std::next(message) : drop(message);
    }
    next_ = sequence;
    return lost;
}

Assembler::Messages::iterator Assembler::drop(Messages::iterator message) {
    for (const auto& [index, data] : message->second.by_index) held_bytes_ -= data.size() + fragment_overhead;
    return messages_.erase(message);
}

}  // namespace acdream::net::wire
