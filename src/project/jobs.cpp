#include "project/jobs.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace sponno {

unsigned default_jobs() {
#ifdef __linux__
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

void run_jobs(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    std::size_t failed = count;
    const auto take_jobs = [&] {
        for (std::size_t job = next++; job < count; job = next++) {
            try {
                work(job);
            } catch (...) {
                next = count;
                const std::lock_guard lock(mutex);
                if (job < failed) failure = std::current_exception();
                failed = std::min(failed, job);
            }
        }
    };
    std::vector<std::thread> threads;
    try {
        while (threads.size() + 1 < std::min<std::size_t>(jobs, count)) threads.emplace_back(take_jobs);
    } catch (const std::system_error&) {
        // The system will give no more threads; those that it gave can do the work.
    }
    take_jobs();
    for (std::thread& thread : threads) thread.join();
    if (failure) std::rethrow_exception(failure);
}

void run_jobs_in_order(std::size_t count, unsigned jobs, const std::function<Report(std::size_t)>& work) {
    std::mutex mutex;
    std::map<std::size_t, Report> waiting;
    std::size_t turn = 0;
    run_jobs(count, jobs, [&](std::size_t job) {
        Report report = work(job);
        const std::lock_guard lock(mutex);
        waiting.emplace(job, std::move(report));
        for (; !waiting.empty() && waiting.begin()->first == turn; ++turn) {
            const auto due = waiting.extract(waiting.begin());
            if (due.mapped()) due.mapped()();
        }
    });
}

}  // namespace sponno
