// Succeeds if it is given a folder of dats.
#include <acdream/dat/dats.hpp>

int main(int argc, char** argv) {
    return argc == 2 && acdream::dat::Dats::open(argv[1]) ? 0 : 1;
}
