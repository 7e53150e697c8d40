"""usage: abi_check_test.py CHECK. Records a small ABI, changes it in many ways, and asks CHECK about each."""

import subprocess
import sys
import tempfile
from pathlib import Path

CORE = "#include <stdint.h>\ntypedef struct acdream_host acdream_host; typedef struct acdream_plugin acdream_plugin;"
EXTENSION = """
#define ACDREAM_EXT_X "acdream.x"
#define ACDREAM_EXT_X_VERSION 2
enum { ACDREAM_RED = 0, ACDREAM_BLUE = 1 };
typedef int32_t acdream_colour;
typedef void (*acdream_callback)(void* user, float time);
typedef struct acdream_point { float x; float y; } acdream_point;
typedef struct { uint32_t struct_size; char name[8]; union { int32_t whole; } as; } acdream_untagged;
typedef struct acdream_ext_x {
    uint32_t struct_size;
    int32_t (*first)(const acdream_host* host, uint32_t id);
    void (*one)(void); void (*two)(void);
    uint32_t last;
} acdream_ext_x;
"""

# The text to replace, its replacement, and what the check must say.
GROWTH = [
    ("", "", "as recorded"),
    ("uint32_t id", "uint32_t object_id", "as recorded"),
    (EXTENSION, EXTENSION.replace("last;", "last; void (*more)(void);").replace("VERSION 2", "VERSION 3"), "has grown"),
    ("} as;", "} as; int32_t more;", "has grown"),
    ("BLUE = 1", "BLUE = 1, ACDREAM_GREEN = 2", "has grown"),
    ("VERSION 2", "VERSION 3", "has grown"),
    ("enum {", "struct acdream_new { int a; }; enum {", "has grown"),
]
BREAKS = [
    ("last;", "last; void (*more)(void);", "ACDREAM_EXT_X_VERSION must rise above 2"),
    ("uint32_t last;", "", "acdream_ext_x.last is gone"),
    ("uint32_t last;", "float last; void* more;", "acdream_ext_x.last was"),
    ("last;", "last; uint32_t padded;", "within the old 40 bytes"),
    ("    int32_t (*first)", "uint32_t gap; int32_t (*first)", "acdream_ext_x.gap is new"),
    ("void (*one)", "void* early; void (*one)", "acdream_ext_x.one was"),
    ("(*one)(void); void (*two)", "(*two)(void); void (*one)", "acdream_ext_x.two was"),
    ("uint32_t id", "uint64_t id", "acdream_ext_x.first was"),
    ("uint32_t id", "uint32_t id, int more", "acdream_ext_x.first was"),
    ("int32_t (*first)", "void (*first)", "acdream_ext_x.first was"),
    ("float time", "double time", "acdream_callback was"),
    ("int32_t acdream_colour", "int64_t acdream_colour", "acdream_colour was"),
    ("BLUE = 1", "BLUE = 2", "ACDREAM_BLUE was"),
    (", ACDREAM_BLUE = 1", "", "ACDREAM_BLUE is gone"),
    ("float y;", "float y; float z;", "without struct_size"),
    ("name[8]", "name[7]", "acdream_untagged.name was"),
    ("int32_t whole", "float whole", "acdream_untagged.as was"),
    ("acdream.x", "acdream.y", "ACDREAM_EXT_X was"),
    ("VERSION 2", "VERSION 1", "ACDREAM_EXT_X_VERSION was"),
    (EXTENSION, "", "acdream_ext_x is gone"),
]

with tempfile.TemporaryDirectory() as scratch:
    def check(extension, *flags):
        Path(scratch, "ext", "x.h").write_text('#include "../core.h"\n' + extension)
        command = [sys.argv[1], "--include", scratch, "--file", f"{scratch}/record", *flags]
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    Path(scratch, "ext").mkdir()
    Path(scratch, "core.h").write_text("#pragma once\n" + CORE)
    check(EXTENSION, "--record").check_returncode()
    wrong = ["the record holds a path"] if scratch in Path(scratch, "record").read_text() else []
    for cases, status in (GROWTH, 0), (BREAKS, 1):
        for before, after, words in cases:
            answer = check(EXTENSION.replace(before, after))
            if answer.returncode != status or words not in answer.stdout:
                wrong.append(f"`{before}` to `{after}` should give {status} and `{words}`, not:\n{answer.stdout}")
    if check(EXTENSION.replace(*BREAKS[0][:2]), "--record").returncode != 1:
        wrong.append("a table that grew with no new version was recorded")
sys.exit("\n".join(wrong) or None)
