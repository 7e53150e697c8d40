#include <acdream/scene/snapshot.hpp>

#include "stage/stage.hpp"

#include <algorithm>

namespace acdream::scene {
namespace {

/// Copies each page of `from` that has a revision above `seen`.
template <class Element>
void copy_pages(const std::vector<Element>& from, std::vector<Element>& to, std::size_t page_size,
                std::span<const std::uint64_t> revisions, std::uint64_t seen) {
    to.resize(from.size());
    for (std::size_t page = 0; page < revisions.size(); ++page) {
        if (revisions[page] <= seen) continue;
        const std::size_t first = page * page_size;
        std::copy_n(&from[first], std::min(page_size, from.size() - first), &to[first]);
    }
}

}  // namespace

void Snapshot::take(const Scene& scene) {
    using detail::Retained;
    using detail::Stage;
    const Stage& from = Stage::of(scene);
    if (Stage::of(copy_).retained.identity != from.retained.identity ||
        Stage::of(copy_).retained.revision > from.retained.revision)
        copy_ = {};
    Stage& to = Stage::of(copy_);
    const std::uint64_t seen = to.retained.revision;

    const Retained& kept = from.retained;
    copy_pages(kept.parts, to.retained.parts, Retained::parts_per_page, kept.page_revisions, seen);
    copy_pages(from.owners, to.owners, Retained::parts_per_page, kept.page_revisions, seen);
    copy_pages(kept.terrain, to.retained.terrain, 1, kept.terrain_revisions, seen);
    copy_pages(from.members, to.members, Stage::members_per_page, from.member_revisions, seen);
    to.groups.resize(from.groups.size());
    for (std::size_t i = 0; i < from.groups.size(); ++i) {
        if (from.groups[i].revision > seen) to.groups[i] = from.groups[i];
    }

    static_cast<detail::Outline&>(to.retained) = kept;
    static_cast<detail::Indexes&>(to) = from;
}

}  // namespace acdream::scene
