#pragma once

#include "core/world.hpp"

#include <acdream/serve/server.hpp>

#include <deque>

namespace acdream::serve {

/// The records that a client is yet to be sent.
struct PatchQueue {
    std::deque<std::pair<dat::DatKind, std::uint32_t>> records;
    double next_at = 0;
    bool offered = false;  ///< A patch was begun, so the client's DatsDone is answered.
};

/// Compares a client's dats with the server's, and sends it records.
class Patcher {
public:
    Patcher(const dat::Dats& own, const Options& options);

    [[nodiscard]] s2c::DatInterrogation interrogation() const;
    /// Accepts the client's dats or begins a patch. An error is the reason to boot the client.
    [[nodiscard]] Result<> handle(const c2s::DatVersions& versions, PatchQueue& queue, Outbox& outbox) const;
    void handle(const c2s::RequestDatRecord& request, PatchQueue& queue) const;
    void send_due_records(PatchQueue& queue, Outbox& outbox, double now) const;

private:
    [[nodiscard]] Result<s2c::DatRecord> record(dat::DatKind kind, std::uint32_t id) const;
    [[nodiscard]] std::uint32_t iteration(dat::DatKind kind) const;
    void offer(dat::DatKind kind, std::uint32_t theirs, s2c::DatPatchBegin& begin, PatchQueue& queue) const;

    dat::Dats dats_;
    Options options_;
};

}  // namespace acdream::serve
