#include "files/native_file.hpp"
#include "support/program.hpp"
#include "support/scratch_folder.hpp"

#include <acdream/base/detail/output_guard.hpp>
#include <acdream/base/detail/replace_file.hpp>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <ostream>
#include <thread>

namespace acdream::detail {
namespace {

namespace fs = std::filesystem;
using test::read_file;
using testing::ElementsAre;
using testing::HasSubstr;

std::string error_of(const Result<>& result) {
    return result ? "no error" : result.error().message;
}

/// A folder that holds one file, named "file", with the text "old".
struct ReplaceFile : testing::Test {
    ReplaceFile() { test::write_file(file, "old"); }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const auto& entry : fs::directory_iterator{folder.path()})
            found.push_back(entry.path().filename());
        return found;
    }
    void expect_untouched() const {
        EXPECT_EQ(read_file(file), "old");
        EXPECT_THAT(names(), ElementsAre("file"));
    }

    test::ScratchFolder folder;
    fs::path file = folder / "file";
};

TEST_F(ReplaceFile, StreamsAndSeeksAndShowsNothingUntilTheEnd) {
    const std::string large(200'000, 'x');
    ASSERT_TRUE(replace_file(file, [&](std::ostream& out) -> Result<> {
        out << "????" << large;
        for (const char letter : large) out.put(letter);
        EXPECT_EQ(out.tellp(), 400'004);
        out.seekp(0) << "head";
        EXPECT_EQ(read_file(file), "old");
        return {};
    }));
    EXPECT_EQ(read_file(file), "head" + large + large);
    EXPECT_THAT(names(), ElementsAre("file"));
}

TEST_F(ReplaceFile, KeepsTheOldFileAfterAnErrorOrAnException) {
    EXPECT_EQ(error_of(replace_file(file,
                                    [](std::ostream& out) -> Result<> {
                                        out << "half" << std::flush;
                                        return std::unexpected{Error{"gave up"}};
                                    })),
              "gave up");
    EXPECT_THROW((void)replace_file(file, [](std::ostream&) -> Result<> { throw std::bad_alloc{}; }),
                 std::bad_alloc);
    EXPECT_TRUE(check_writable(file));
    EXPECT_TRUE(check_writable(folder / "new"));
    expect_untouched();
}

TEST_F(ReplaceFile, KeepsTheOldFileWhenSpaceRunsOut) {
    const auto write_past_limit = [&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::_Exit(error_of(replace_file(file, std::string(5000, 'x'))).contains("too large") ? 0 : 1);
    };
    EXPECT_EXIT(write_past_limit(), testing::ExitedWithCode(0), "");
    expect_untouched();
}

TEST_F(ReplaceFile, LeavesNothingBehindAfterAKill) {
    const auto killed = [](std::ostream& out) -> Result<> {
        out << "half" << std::flush;
        std::raise(SIGKILL);
        return {};
    };
    EXPECT_EXIT((void)replace_file(file, killed), testing::KilledBySignal(SIGKILL), "");
    ASSERT_TRUE(check_writable(file));  // Where files must have names, this removes the killed writer's.
    expect_untouched();
}

TEST_F(ReplaceFile, RemovesANamedTemporaryFileOnlyOnceItsWriterIsDead) {
    const auto killed = [&] {
        const NativeFile abandoned{file, false};
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(killed(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(names().size(), 2);
    NativeFile slow{file, false};
    slow.write("slow");
    ASSERT_TRUE(replace_file(file, "quick"));
    slow.commit();
    EXPECT_EQ(read_file(file), "slow");
    EXPECT_THAT(names(), ElementsAre("file"));
}

TEST_F(ReplaceFile, KeepsOwnerAndMode) {
    const bool given_away = chown(file.c_str(), 1234, 567) == 0;
    fs::permissions(file, fs::perms{0640});
    ASSERT_TRUE(replace_file(file, "new"));
    struct stat now{};
    ASSERT_EQ(stat(file.c_str(), &now), 0);
    EXPECT_EQ(now.st_mode & 07777, 0640);
    EXPECT_EQ(now.st_uid, given_away ? 1234 : geteuid());
    EXPECT_EQ(now.st_gid == 567, given_away);
}

TEST_F(ReplaceFile, FollowsSymlinksEvenToAFileThatIsNotThere) {
    fs::create_symlink("file", folder / "link");
    fs::create_symlink("later", folder / "dangling");
    fs::create_symlink("loop", folder / "loop");
    ASSERT_TRUE(replace_file(folder / "link", "one"));
    ASSERT_TRUE(replace_file(folder / "dangling", "two"));
    EXPECT_EQ(read_file(file), "one");
    EXPECT_EQ(read_file(folder / "later"), "two");
    EXPECT_THAT(error_of(replace_file(folder / "loop", "")), HasSubstr("symbolic links"));
}

TEST_F(ReplaceFile, NamesWhyItRefuses) {
    fs::permissions(file, fs::perms{0444});
    EXPECT_THAT(error_of(replace_file(file, "new")), HasSubstr("file: cannot be written: it is read-only"));
    EXPECT_THAT(error_of(replace_file(folder.path(), "new")), HasSubstr("it is a folder"));
    EXPECT_THAT(error_of(check_writable(folder / "no/file")), HasSubstr("No such file"));
    EXPECT_THAT(error_of(replace_file("/dev/full", "new")), HasSubstr("No space"));
    expect_untouched();
}

TEST_F(ReplaceFile, TakesTheLongestName) {
    const fs::path longest = folder / std::string(255, 'n');
    ASSERT_TRUE(replace_file(longest, "one"));
    ASSERT_TRUE(replace_file(longest, "two"));
    EXPECT_EQ(read_file(longest), "two");
}

TEST_F(ReplaceFile, WritesStraightToAPipeOrAnOpenDescriptor) {
    const fs::path pipe = folder / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    std::jthread writer{[&] { EXPECT_TRUE(replace_file(pipe, "piped")); }};
    EXPECT_EQ(read_file(pipe), "piped");

    const int appending = open(file.c_str(), O_WRONLY | O_APPEND);
    EXPECT_TRUE(replace_file("/dev/fd/" + std::to_string(appending), " and new"));
    close(appending);
    EXPECT_EQ(read_file(file), "old and new");
}

TEST_F(ReplaceFile, StaysWholeUnderManyWriters) {
    std::vector<std::jthread> writers;
    for (const char letter : {'a', 'b', 'c', 'd'}) {
        writers.emplace_back([&, letter] {
            for (int round = 0; round < 50; ++round) {
                NativeFile next{file, round % 2 == 0};
                next.write(std::string(9000, letter));
                next.commit();
                const std::string seen = read_file(file);
                EXPECT_EQ(seen, std::string(9000, seen.at(0)));
            }
        });
    }
    writers.clear();
    EXPECT_THAT(names(), ElementsAre("file"));
}

TEST_F(ReplaceFile, ABatchChangesNothingUntilAllOfItIsWritten) {
    {
        FileBatch abandoned;
        ASSERT_TRUE(abandoned.add(file, "new"));
        ASSERT_TRUE(abandoned.add(folder / "second", "new"));
        EXPECT_FALSE(abandoned.add(folder / "no/third", "new"));
    }
    expect_untouched();
    FileBatch batch;
    ASSERT_TRUE(batch.add(file, "one") && batch.add(folder / "second", "two") && batch.commit());
    EXPECT_EQ(read_file(file) + read_file(folder / "second"), "onetwo");
}

TEST_F(ReplaceFile, ALockLetsEachWriterBuildOnTheLast) {
    std::vector<std::jthread> writers(4);
    for (std::jthread& writer : writers) {
        writer = std::jthread{[&] {
            for (int round = 0; round < 25; ++round) {
                const FileLock lock = lock_file(file).value();
                EXPECT_TRUE(replace_file(file, read_file(file) + '+', {.sync = false}));
            }
        }};
    }
    writers.clear();
    EXPECT_EQ(read_file(file), "old" + std::string(100, '+'));
    EXPECT_THAT(names(), ElementsAre("file"));
    EXPECT_FALSE(lock_file(folder / "absent"));
}

TEST(OutputGuard, RefusesAnInputUnderAnySpelling) {
    const test::ScratchFolder folder;
    test::write_file(folder / "in", "text");
    test::write_file(folder / "other", "text");
    fs::create_symlink("in", folder / "soft");
    fs::create_hard_link(folder / "in", folder / "hard");
    fs::create_directory_symlink(".", folder / "here");
    fs::create_symlink("planned", folder / "dangling");
    const OutputGuard guard{folder / "in", folder / "planned", "/dev/null", ""};
    for (const char* name :
         {"in", "./in", "soft", "hard", "here/in", "new/../in", "here/planned", "dangling"})
        EXPECT_THAT(error_of(guard.check(folder / name)), HasSubstr("also uses it")) << name;
    for (const char* name : {"other", "new", "new/in", "/dev/null"})
        EXPECT_TRUE(guard.check(folder / name)) << name;
}

TEST(OutputGuard, RefusesADatByItsHeaderOrItsFolder) {
    const test::ScratchFolder dats, elsewhere;
    for (const std::size_t offset : {0x12CU, 0x140U}) {
        test::write_file(elsewhere / "backup", std::string(1024, '\0').replace(offset, 6, {"BT\0\0\0\4", 6}));
        EXPECT_THAT(error_of(OutputGuard{}.check(elsewhere / "backup")), HasSubstr("it is a dat"));
    }
    test::write_file(elsewhere / "zeroed", std::string(1024, '\0'));
    fs::create_symlink(elsewhere / "zeroed", dats / "client_portal.dat");
    const OutputGuard guard{dats.path()};
    EXPECT_FALSE(guard.check(elsewhere / "zeroed"));
    EXPECT_FALSE(guard.check(dats / "client_highres.DAT"));
    EXPECT_TRUE(guard.check(dats / "map.png"));
    EXPECT_TRUE(guard.check(elsewhere / "plot.dat"));
}

}  // namespace
}  // namespace acdream::detail
