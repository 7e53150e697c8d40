#include "support/log_capture.hpp"
#include "support/world_folder.hpp"

#include <acdream/world/job_queue.hpp>

#include <gmock/gmock.h>

#include <atomic>
#include <functional>
#include <future>
#include <stdexcept>
#include <thread>

namespace acdream::world {
namespace {

struct SquareJob {
    int input = 0;
    std::function<void()> before;
    std::unique_ptr<int> result;  // So that the job cannot be copied.

    void run(const Assets& /*assets*/) {
        if (before) before();
        result = std::make_unique<int>(input * input);
    }
    [[nodiscard]] std::string name() const { return "square of " + std::to_string(input); }
};

/// Waits for every pending job, and returns the results in order of finishing. No result gives -1.
std::vector<int> drain(JobQueue<SquareJob>& jobs) {
    std::vector<int> results;
    while (jobs.pending() > 0) {
        jobs.wait();
        const SquareJob job = jobs.poll().value();
        results.push_back(job.result ? *job.result : -1);
    }
    return results;
}

TEST(JobQueue, ReturnsEveryJobOnce) {
    JobQueue<SquareJob> jobs{test::WorldFolder{}.open({.workers = 4})};
    jobs.wait();
    EXPECT_FALSE(jobs.poll());
    std::vector<int> expected;
    for (int i = 0; i < 500; ++i) {
        jobs.post({i});
        expected.push_back(i * i);
    }
    EXPECT_THAT(drain(jobs), testing::UnorderedElementsAreArray(expected));
    EXPECT_FALSE(jobs.poll());
}

TEST(JobQueue, PollDoesNotWaitAndABatchComesBackTogetherInOrder) {
    JobQueue<SquareJob> jobs{test::WorldFolder{}.open({.workers = 4})};
    std::promise<void> reached, release;
    std::vector<SquareJob> batch(3);
    for (int i = 0; i < 3; ++i) batch[i].input = i + 1;
    batch[2].before = [&] {
        reached.set_value();
        release.get_future().wait();
    };
    jobs.post_batch(std::move(batch));
    reached.get_future().wait();
    EXPECT_FALSE(jobs.poll());
    EXPECT_EQ(jobs.pending(), 3U);
    release.set_value();
    EXPECT_THAT(drain(jobs), testing::ElementsAre(1, 4, 9));
}

TEST(JobQueue, AJobThatThrowsIsLoggedByNameAndStillComesBack) {
    const test::LogCapture log;
    JobQueue<SquareJob> jobs{test::WorldFolder{}.open({.log = log.logger(), .workers = 1})};
    jobs.post({2, [] { throw std::length_error{"too long"}; }});
    jobs.post({3});
    EXPECT_THAT(drain(jobs), testing::ElementsAre(-1, 9));
    EXPECT_THAT(log.lines(), testing::ElementsAre("square of 2: too long"));
}

TEST(JobQueue, DestroyingItCancelsJobsThatHaveNotStartedWithoutWaitingForABusyPool) {
    const Assets assets = test::WorldFolder{}.open({.workers = 1});
    std::promise<void> release;
    assets.post([released = release.get_future().share()] { released.wait(); });
    std::atomic<bool> ran = false;
    JobQueue<SquareJob>{assets}.post({1, [&] { ran = true; }});
    release.set_value();

    JobQueue<SquareJob> later{assets};
    later.post({2});
    EXPECT_THAT(drain(later), testing::ElementsAre(4));
    EXPECT_FALSE(ran);
}

TEST(JobQueue, DestroyingItWaitsForARunningJobAndReleasesTheAssets) {
    std::promise<void> started;
    std::atomic<bool> ended = false;
    WeakAssets weak;
    std::optional<JobQueue<SquareJob>> jobs;
    const Assets pool_owner = test::WorldFolder{}.open({.workers = 1});
    jobs.emplace(pool_owner);
    jobs->post({1, [&] {
                    started.set_value();
                    for (int i = 0; i < 100; ++i) std::this_thread::yield();
                    ended = true;
                }});
    started.get_future().wait();
    jobs.reset();
    EXPECT_TRUE(ended);

    {
        const Assets assets = test::WorldFolder{}.open({.workers = 2});
        weak = WeakAssets{assets};
        jobs.emplace(assets);
    }
    for (int i = 0; i < 100; ++i) jobs->post({i});
    jobs.reset();
    EXPECT_TRUE(weak.expired());
}

}  // namespace
}  // namespace acdream::world
