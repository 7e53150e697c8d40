#include "serve/practice.hpp"

#include <acdream/client/appraisal.hpp>

namespace acdream::test {
namespace {

class PracticeServer : public Play {
protected:
    /// The value of the line with this label, on a new item of this class.
    std::string value_of(Visitor& visitor, std::uint32_t class_id, std::string_view label) {
        visitor.submit("@ci " + std::to_string(class_id));
        run(500ms);
        const client::ObjectId item = visitor.find(class_id);
        EXPECT_EQ(finish(visitor, visitor.appraise(item)), "");
        const client::AppraisalReport report = appraisal_report(visitor, *visitor.state().find(item));
        for (const client::AppraisalSection& section : report.sections)
            for (const client::AppraisalLine& line : section.lines)
                if (line.label == label) return line.value;
        return "no such line";
    }
};

TEST_F(PracticeServer, ItsItemsAreDescribed) {
    Visitor& ann = join("Ann");
    EXPECT_EQ(value_of(ann, classes::bow, "Range"), "65 yds.");
    EXPECT_EQ(value_of(ann, classes::health_draught, "Restores"), "25 Health when used");
    EXPECT_EQ(value_of(ann, classes::armor, "Covers"), "Chest");
}

}  // namespace
}  // namespace acdream::test
