// Answers each pulse with its value plus ADDEND, which it also offers to other plugins.
#include "pulse.h"

#include <acdream/ext/offers.hpp>

#include <string>

/// Without -fno-gnu-unique, a static in an exported inline function keeps the library loaded for ever.
ACDREAM_PLUGIN_EXPORT inline std::string& shared_text() {
    static std::string text(1000, 'x');
    return text;
}

namespace {

namespace sdk = acdream::sdk;

struct Adder {
    explicit Adder(sdk::Host& host) {
        if (const int* offered = host.find<int>("test.addend", 1))
            addend += *offered;
        else
            sdk::Offers{host}.offer("test.addend", 1, &addend);

        const auto answer = [this, text = shared_text()](int value) {
            if (value < 0) throw std::runtime_error{"negative"};
            return value + addend;
        };
        host.subscribe(host.require<test_pulse>(TEST_PULSE, 1).listen, answer).keep();
    }

    int addend = ADDEND;
};

}  // namespace

ACDREAM_PLUGIN(Adder)
