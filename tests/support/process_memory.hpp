#pragma once

#include <fstream>
#include <string>

namespace acdream::test {

/// A figure of this process, such as "VmRSS:" or "RssAnon:", in MiB. It is 0 but on Linux.
inline double process_mib(const std::string& name) {
    std::ifstream status{"/proc/self/status"};
    double kib = 0;
    for (std::string word; status >> word && word != name;) {
    }
    status >> kib;
    return kib / 1024;
}

}  // namespace acdream::test
