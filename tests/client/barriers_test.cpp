#include "scripted_server.hpp"
#include "support/motions.hpp"
#include "support/world_folder.hpp"

#include <acdream/dat/model.hpp>

namespace acdream::test {
namespace {

/// Bare land, where the cell to the west of the player belongs to a house.
class HouseBarriers : public ScriptedServerTest {
protected:
    static constexpr ObjectId house{0x7A9B4001}, monarch{0x50000009};

    void SetUp() override {
        using world::Motion;
        folder.add(counting_animation({0x03000001}, 10, 0));
        folder.add(counting_animation({0x03000002}, 10, 0.1F));
        OneStance motions{{0x09000001}, Motion::ready};
        motions.cycle(Motion::ready, {.clips = {{{0x03000001}}}});
        motions.cycle(Motion::walk_forward, {.clips = {{{0x03000002}}}});
        folder.add(motions.table);
        folder.add(dat::Setup{.id = {demo::ids::human.value},
                              .spheres = {{{0, 0, 0.5F}, 0.5F}},
                              .step_down_height = 1,
                              .default_motion_table = motions.table.id});
        folder.region.height_table[0] = near_square(0, 0).frame.origin.z;
        folder.add(dat::Landblock{.id = demo::town_block, .has_objects = true});
        dat::LandblockInfo info{.id = demo::town_block};
        info.restrictions.add(CellId::outdoors(demo::town_block, 3, 4), std::to_underlying(house));
        folder.add(info);
        player = RecordingClient{folder.open()};
        enter();
        run(1s);
    }

    /// Walks at the plot from its starting place.
    bool gets_in() {
        send(s2c::UpdatePosition{.object = wire(me),
                                 .position = near_square(0, 0),
                                 .grounded = true,
                                 .forced_position_stamp = ++stamp});
        player.face(270);
        player.steer({.forward = {world::Motion::walk_forward}});
        run(2s);
        player.steer({});
        EXPECT_LT(player.position().frame.origin.x(), 97);
        return player.position().frame.origin.x() < 96;
    }
    bool gets_in_with(net::HouseRestrictions rules) {
        send(s2c::UpdateHouseRestrictions{.house = wire(house), .restrictions = std::move(rules)});
        return gets_in();
    }

    WorldFolder folder;
    std::uint16_t stamp = 0;
};

TEST_F(HouseBarriers, AClosedHouseAdmitsItsOwnerGuestsAndAllegiance) {
    EXPECT_TRUE(gets_in());
    send(s2c::CreateObject{
        {.id = wire(house),
         .game = {.house_owner = wire(other), .house_restrictions = net::HouseRestrictions{}}}});
    EXPECT_FALSE(gets_in());
    EXPECT_TRUE(gets_in_with({.open = true}));
    net::HouseRestrictions invited;
    invited.guests.add(wire(me), 0);
    EXPECT_TRUE(gets_in_with(invited));

    EXPECT_FALSE(gets_in_with({.monarch = wire(monarch)}));
    send(s2c::ObjectInstance{
        .object = wire(me), .key = net::InstanceProperty::monarch, .value = wire(monarch)});
    EXPECT_TRUE(gets_in());

    EXPECT_FALSE(gets_in_with({}));
    send(s2c::ObjectInstance{.object = wire(house), .key = net::InstanceProperty{32}, .value = wire(me)});
    EXPECT_TRUE(gets_in());
}

}  // namespace
}  // namespace acdream::test
