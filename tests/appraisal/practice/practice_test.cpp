#include "serve/practice.hpp"

#include <acdream/client/appraisal.hpp>

namespace acdream::test {
namespace {

class PracticeServer : public GameplayTest {
protected:
    /// The value of the line with this label, on a new item of this class.
    std::string value_of(PlayerClient& test_client, std::uint32_t class_id, std::string_view label) {
        test_client.submit("@ci " + std::to_string(class_id));
        run(500ms);
        const client::ObjectId item = test_client.find(class_id);
        EXPECT_EQ(finish(test_client, test_client.appraise(item)), "");
        const client::AppraisalReport report = appraisal_report(test_client, *test_client.state().find(item));
        for (const client::AppraisalSection& section : report.sections)
            for (const client::AppraisalLine& line : section.lines)
                if (line.label == label) return line.value;
        return "no such line";
    }
};

TEST_F(PracticeServer, ItsItemsAreDescribed) {
    PlayerClient& ann = join("Ann");
    EXPECT_EQ(value_of(ann, classes::bow, "Range"), "65 yds.");
    EXPECT_EQ(value_of(ann, classes::health_draught, "Restores"), "25 Health when used");
    EXPECT_EQ(value_of(ann, classes::armor, "Covers"), "Chest");
}

}  // namespace
}  // namespace acdream::test
