#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>

namespace acdream::dat {

/// A quest, as the journal shows it. The `quest_` strings name the server's quest flags.
struct Contract {
    std::uint32_t version = 0;
    std::uint32_t number = 0;
    std::string name;
    std::string description;
    std::string progress_description;
    std::string start_npc;
    std::string end_npc;
    std::string quest_stamped;
    std::string quest_started;
    std::string quest_finished;
    std::string quest_progress;
    std::string quest_timer;
    std::string quest_repeat_time;
    Location start_location;
    Location end_location;
    Location quest_area;
};

/// Every contract, by its number.
struct ContractTable {
    static constexpr RecordKind kind{"ContractTable", 0x0E00001D, 0x0E00001D};

    Id<ContractTable> id{kind.first};
    Table<std::uint32_t, Contract> contracts;
};

}  // namespace acdream::dat
