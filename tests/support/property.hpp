#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>
#include <utility>

namespace acdream::test {

/// Runs a RapidCheck property on a fixed seed, and fails the current test with its counter-example.
template <class Property>
void check_property(Property&& property, int runs = 100) {
    rc::detail::TestParams parameters;
    parameters.seed = 20'260'101;
    parameters.maxSuccess = runs;
    const auto result =
        rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata{}, parameters);
    if (result.template is<rc::detail::SuccessResult>()) return;
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    ADD_FAILURE() << report.str();
}

}  // namespace acdream::test
