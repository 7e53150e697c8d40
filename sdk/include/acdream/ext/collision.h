/** @file
 * Where things stand in the way, and how places are named. It needs no connection; with one, it also meets
 * the server's objects. The rules in types.h apply.
 */
#ifndef ACDREAM_EXT_COLLISION_H
#define ACDREAM_EXT_COLLISION_H

#include <acdream/ext/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_COLLISION "acdream.collision"
#define ACDREAM_EXT_COLLISION_VERSION 1

/** What a sweep meets besides land, walls and scenery. */
enum {
    ACDREAM_MEETS_SCENERY = 0, /**< Nothing more. */
    ACDREAM_MEETS_THINGS = 1,  /**< Shut doors and chests, but not creatures. */
    ACDREAM_MEETS_ALL = 2
};

/** A ray or a sphere that slides in a straight line. */
typedef struct acdream_sweep {
    uint32_t struct_size;
    acdream_position from; /**< The cell may be any of its landblock. An object's position is at its feet. */
    acdream_vector way;    /**< At most 2,000 m count. */
    float radius;          /**< From 0, for a ray, to 10. */
    uint32_t meets;        /**< An `ACDREAM_MEETS_`. */
    acdream_object_id except;
} acdream_sweep;

/** Where a sweep stopped. */
typedef struct acdream_sweep_end {
    uint32_t struct_size;
    acdream_position position;
    float distance;
    bool blocked;             /**< If not, the rest is zero. */
    acdream_vector normal;    /**< Of the surface. */
    acdream_object_id object; /**< 0 for land, walls and scenery. */
} acdream_sweep_end;

/** The land at a point. */
typedef struct acdream_ground {
    uint32_t struct_size;
    float height;
    acdream_vector normal;
} acdream_ground;

/** Every pointer stays the caller's. */
typedef struct acdream_ext_collision {
    uint32_t struct_size;

    /** False if it starts in no cell. Main thread only. */
    bool (*sweep)(const acdream_host* host, const acdream_sweep* sweep, acdream_sweep_end* out);
    /** The land under or over a place; false if the dats lack it. Main thread only. */
    bool (*get_ground)(const acdream_host* host, const acdream_position* place, acdream_ground* out);
    /** The same place, with the cell that holds it; false between a dungeon's rooms. Main thread only. */
    bool (*locate)(const acdream_host* host, const acdream_position* place, acdream_position* out);
    /** Whether the landblock of `cell` has no outdoors to speak of. Main thread only. */
    bool (*is_dungeon)(const acdream_host* host, uint32_t cell);
    /** Reads a `/loc` line; or map coordinates (`42.1N, 33.6E`) or a landblock (`0xA9B4`), which are put on
     * the ground. Main thread only. */
    bool (*parse_place)(const acdream_host* host, const char* text, acdream_position* out);
    /** Writes a `/loc` line or, with `on_map`, map coordinates: as much as fits, and a zero. 128 bytes hold
     * any real place. Returns the whole length, or 0 for a bad place. Main thread only. */
    size_t (*format_place)(const acdream_host* host, const acdream_position* place, bool on_map, char* out,
                           size_t capacity);
} acdream_ext_collision;

#ifdef __cplusplus
}
#endif

#endif
