# Google Benchmark's results as rows of: name, median ns an item, its family's yardstick, the ratio to that, the target.
def rounded: if . >= 100 then round elif . >= 10 then . * 10 | round / 10 else . * 100 | round / 100 end;

{"terrain_mesh/simd": 5, "dat_read/engine": 10, "frame_build/engine": 1, "pose/engine": 4, "physics_step/engine": 5,
 "plugin_event/engine": 3} as $targets
| [.benchmarks[] | select(.aggregate_name == "median") | {key: .run_name, value: (if .items_per_second then 1e9 / .items_per_second else .cpu_time end)}]
| sort_by(.key) | from_entries | . as $times
| to_entries[]
| (.key | split("/")[0]) as $family
| ([("memcpy", "bare_call", "checksum") | select($times["\($family)/\(.)"])][0]) as $yardstick
| select(.key != "\($family)/\($yardstick)")
| [.key, (.value | rounded), $yardstick, (if $yardstick then .value / $times["\($family)/\($yardstick)"] | rounded else null end), $targets[.key]]
| @tsv
