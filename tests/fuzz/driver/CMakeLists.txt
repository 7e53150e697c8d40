# Without libFuzzer, which holds main(), this is only compiled: so that it stays whole, and is linted.
if(ACDREAM_LIBFUZZER)
  acdream_program(acdream-fuzz acdream-fuzz-targets -fsanitize=fuzzer)
else()
  add_library(acdream-fuzz OBJECT)
  acdream_sources(acdream-fuzz .)
  target_link_libraries(acdream-fuzz PRIVATE acdream-fuzz-targets)
endif()
