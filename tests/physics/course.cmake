# Runs the whole physics conformance check, and fails unless exactly these scenarios differ. They record ACE
# discarding a slide along an edge, which retail keeps: see docs/physics.md.
set(recorded_from_ace
  terrain/brink-2 terrain/brink-3 terrain/brink-4 terrain/brink-5 terrain/brink-6 terrain/brink-8 terrain/rough-7
  objects/midstep-1 objects/midstep-3 objects/stairs-2 objects/tilted-5 objects/ledge-top-2 objects/ledge-top-5
  objects/ledge-top-6 objects/ledge-top-7 objects/ledge-top-13 objects/ledge-top-14 objects/ledge-top-16
  cells/dungeon-room-11 cells/chute-edge-6 cells/stairs-1
  disputed/too-steep-7 disputed/midstep-2 disputed/ledge-top-1 disputed/ledge-top-5 disputed/stairs-1)

if(NOT EXISTS ${CHECK})
  message("skipped: there is no ${CHECK}")
  return()
endif()
execute_process(COMMAND python3 ${CHECK} ${BIN} --only terrain,objects,cells,air,motion,disputed
  OUTPUT_VARIABLE report)
string(REGEX MATCHALL "FAIL [^:]+" failures "${report}")
list(TRANSFORM failures REPLACE "^FAIL " "")
if(NOT failures STREQUAL recorded_from_ace)
  message(FATAL_ERROR "Other scenarios differ than those listed:\n${report}")
endif()
