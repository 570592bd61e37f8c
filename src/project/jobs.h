#pragma once

#include <cstddef>
#include <functional>

namespace sponno {

/// How many processors this program may use.
unsigned default_jobs();

/// Calls `work` with each number below `count`, on up to `jobs` threads, starting them in order. If one throws, no more
/// are started, and the exception of the lowest number is thrown on when the rest have finished.
void run_jobs(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

/// What is left to do for a job when its turn comes, such as printing.
using Report = std::function<void()>;

/// As `run_jobs`, but each job's `Report` is called in order, one at a time, as soon as the earlier ones have been.
void run_jobs_in_order(std::size_t count, unsigned jobs, const std::function<Report(std::size_t)>& work);

}  // namespace sponno
