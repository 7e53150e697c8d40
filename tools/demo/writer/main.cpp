// A step of the build. People use `acworld generate`.

#include <acdream/demo/generate.hpp>

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 2 || *argv[1] == '-') {
        std::cerr << "usage: acdream-demo-writer FOLDER\n";
        return 2;
    }
    const auto written = acdream::demo::generate(argv[1]);
    if (!written) std::cerr << written.error().message << '\n';
    return written ? 0 : 1;
}
