# cmake -DROOT=<scratch folder> -P breaches.cmake: shows that check.cmake fails when it should, and only then.
cmake_minimum_required(VERSION 3.25)

# In a small clean tree `file` includes `name`; the check must complain of `complaint`, or pass if that is empty.
function(expect file name complaint)
  file(REMOVE_RECURSE ${ROOT})
  file(WRITE ${ROOT}/engine/base/include/acdream/base/detail/fail.hpp "#include <fmt/core.h>\n")
  file(WRITE ${ROOT}/engine/scene/include/acdream/scene/scene.hpp "#include <vector>\n")
  file(WRITE ${ROOT}/tools/acworld/noise.hpp "")
  file(WRITE ${ROOT}/${file} "#include \"${name}\"\n")
  execute_process(COMMAND ${CMAKE_COMMAND} -DROOT=${ROOT} -P ${CMAKE_CURRENT_LIST_DIR}/check.cmake
    RESULT_VARIABLE failed ERROR_VARIABLE output)
  if((complaint AND NOT (failed AND output MATCHES "${complaint}")) OR (failed AND NOT complaint))
    message(SEND_ERROR "${file} including ${name}: expected '${complaint}', got '${output}'")
  endif()
endfunction()

expect(engine/physics/src/a.cpp acdream/base/detail/fail.hpp "")
expect(game/a.cpp acdream/scene/scene.hpp "")
expect(engine/physics/src/a.cpp acdream/scene/scene.hpp "physics may not use scene")
expect(engine/dat/src/a.cpp ../../scene/include/acdream/scene/scene.hpp "dat may not use scene")
expect(engine/dat/src/a.cpp acworld/noise.hpp "dat may not use tools")
expect(game/a.cpp ../tools/acworld/noise.hpp "game may not use tools")
expect(engine/dat/include/acdream/dat/a.hpp boost/json.hpp "public header includes boost")
expect(engine/dat/include/acdream/dat/a.hpp acdream/base/detail/fail.hpp "public header includes fmt")
expect(engine/novel/src/a.cpp vector "novel has no row")
