/** @file
 * Ray casts, sphere casts and terrain heights, and places as text. It needs no connection; with one, casts
 * also hit the server's objects. The rules in types.h apply.
 */
#ifndef ACDREAM_EXT_COLLISION_H
#define ACDREAM_EXT_COLLISION_H

#include <acdream/ext/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACDREAM_EXT_COLLISION "acdream.collision"
#define ACDREAM_EXT_COLLISION_VERSION 1

/** What a sweep can hit besides terrain, walls and scenery. */
enum {
    ACDREAM_MEETS_SCENERY = 0, /**< None of the server's objects. */
    ACDREAM_MEETS_THINGS = 1,  /**< Shut doors and chests, but not creatures. */
    ACDREAM_MEETS_ALL = 2      /**< Creatures too. */
};

/** A ray cast or a sphere cast. */
typedef struct acdream_sweep {
    uint32_t struct_size;
    acdream_position from; /**< The cell may be any of its landblock. An object's position is at its feet. */
    acdream_vector way;    /**< The direction and length, of which at most 2,000 m count. */
    float radius;          /**< From 0, for a ray, to 10. */
    uint32_t meets;        /**< An `ACDREAM_MEETS_`. */
    acdream_object_id except; /**< An object to pass through, or 0. */
} acdream_sweep;

/** Where a sweep stopped. */
typedef struct acdream_sweep_end {
    uint32_t struct_size;
    acdream_position position;
    float distance;
    bool blocked;             /**< It hit something. If not, `normal` and `object` are zero. */
    acdream_vector normal;    /**< The normal of the surface that it hit. */
    acdream_object_id object; /**< What it hit; 0 for terrain, walls and scenery. */
} acdream_sweep_end;

/** The terrain's height and normal at a point. */
typedef struct acdream_ground {
    uint32_t struct_size;
    float height;
    acdream_vector normal;
} acdream_ground;

/** The collision extension's functions. All are for the main thread, and every pointer stays the caller's. */
typedef struct acdream_ext_collision {
    uint32_t struct_size;

    /** Casts a ray or a sphere, and gives where it stopped. False if it starts in no cell. */
    bool (*sweep)(const acdream_host* host, const acdream_sweep* sweep, acdream_sweep_end* out);
    /** Gets the terrain under or over a position. False if the dats lack it. */
    bool (*get_ground)(const acdream_host* host, const acdream_position* place, acdream_ground* out);
    /** Gives the same position with the cell that holds it. False between a dungeon's cells. */
    bool (*locate)(const acdream_host* host, const acdream_position* place, acdream_position* out);
    /** Tells whether the landblock of `cell` is a dungeon, with no usable outdoors. */
    bool (*is_dungeon)(const acdream_host* host, uint32_t cell);
    /** Reads a place as the client's `--at` does: a `/loc` line, map coordinates (`42.1N, 33.6E`), a
     * landblock
     * (`0xA9B4`) or a cell. One with no height is put on the ground or the floor; false if the dats lack
     * that. */
    bool (*parse_place)(const acdream_host* host, const char* text, acdream_position* out);
    /** Writes a `/loc` line or, with `on_map`, map coordinates: as much as fits, and a zero. 128 bytes hold
     * any real place. Returns the whole length, or 0 for a bad place. */
    size_t (*format_place)(const acdream_host* host, const acdream_position* place, bool on_map, char* out,
                           size_t capacity);
} acdream_ext_collision;

#ifdef __cplusplus
}
#endif

#endif
