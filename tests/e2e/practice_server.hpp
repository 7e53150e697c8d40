#pragma once

#include "desktop/desktop.hpp"

#include <stdexcept>

namespace acdream::test {

/// An acserve of the test's own, on loopback.
struct PracticeServer : Program {
    explicit PracticeServer(const std::vector<std::string>& arguments = {ACDREAM_DEMO_DIR, "--port", "0"})
        : Program{"acserve", arguments} {
        if (!eventually([&] { return out_so_far().contains('\n'); }))
            throw std::runtime_error{"acserve did not start"};
        address = out_so_far().substr(0, out_so_far().find('\n'));
    }

    /// For the clients that start from now on.
    void name_in_environment(const char* account, const char* password) const {
        setenv("ACDREAM_LIVE", "1", 1);
        setenv("ACDREAM_TEST_HOST", "127.0.0.1", 1);
        setenv("ACDREAM_TEST_PORT", address.substr(address.find(':') + 1).c_str(), 1);
        setenv("ACDREAM_TEST_USER", account, 1);
        setenv("ACDREAM_TEST_PASS", password, 1);
    }

    std::string address;
};

}  // namespace acdream::test
