# One precompiled header for every target: it saves about 3 s on each translation unit that uses Eigen.
# It hides missing includes and defeats ccache, so only a user's first build turns it on.

find_package(Eigen3 REQUIRED NO_MODULE)

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(acdream-precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
acdream_options(acdream-precompiled)
target_link_libraries(acdream-precompiled PRIVATE Eigen3::Eigen)
target_precompile_headers(acdream-precompiled PRIVATE <Eigen/Core> <Eigen/Geometry> <fmt/core.h> <algorithm> <chrono>
  <deque> <expected> <filesystem> <functional> <map> <memory> <mutex> <optional> <random> <ranges> <set> <span>
  <string> <unordered_map> <variant> <vector>)
