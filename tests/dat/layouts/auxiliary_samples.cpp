#include "labelled.hpp"

#include <acdream/dat/input.hpp>
#include <acdream/dat/iteration.hpp>
#include <acdream/dat/language.hpp>
#include <acdream/dat/layout.hpp>
#include <acdream/dat/material.hpp>
#include <acdream/dat/weenies.hpp>

#include <gtest/gtest.h>

#include <array>

namespace acdream::test {
namespace {

using namespace dat;

void check_master_property(const Labelled& stored) {
    const auto r = decode<MasterProperty>(stored.bytes()).value();
    const PropertyDesc& p = r.properties.entries.at(0).value;
    stored.expect({{"Id", r.id},
                   {"BaseEnumMap", r.base_names},
                   {"Unknown", r.unknown},
                   {"String", *r.names.find(5)},
                   {"Name", p.name},
                   {"Group", p.group},
                   {"Provider", p.provider},
                   {"Data", p.data},
                   {"PatchFlags", p.patch_flags},
                   {"DefaultValue", std::get<float>(p.default_value.value())},
                   {"MaxValue", std::get<float>(p.max_value.value())},
                   {"PredictionTimeout", p.prediction_timeout},
                   {"InheritanceType", p.inheritance},
                   {"DatFileType", p.dat_file},
                   {"PropagationType", p.propagation},
                   {"CachingType", p.caching},
                   {"Available", *p.available_properties.find(9)}});
    EXPECT_FALSE(p.min_value);
    EXPECT_TRUE(p.required && p.recorded && p.propagate_to_children);
    EXPECT_FALSE(p.read_only || p.no_checkpoint || p.do_not_replay || p.absolute_time_stamp || p.groupable);
}
constexpr Sample master_property_sample{
    MasterProperty::kind.name,
    "Id:u BaseEnumMap:u Unknown:u 1:b 1:b 5:u String:p 6:b 1:b 5:u Name:u 4:u Group:u Provider:u Data:u "
    "PatchFlags:u 1:b DefaultValue:f 1:b MaxValue:f 0:b PredictionTimeout:f InheritanceType:b DatFileType:b "
    "PropagationType:b CachingType:b 1:b 0:b*2 1:b 0:b*3 1:b 0:b 1:b 9:u Available:u",
    check_master_property};

void check_db_properties(const Labelled& stored) {
    const auto r = decode<DbProperties>(stored.bytes(), sample_property_types()).value();
    const auto& list = std::get<std::vector<Property>>(r.properties.find(17)->value);
    const auto value = [&](std::size_t index) -> const PropertyValue& { return list.at(index).value; };
    const auto word = [&](std::size_t index) { return std::get<std::uint32_t>(value(index)); };
    const auto& info = std::get<StringInfo>(value(7));
    const StringInfo& variable = *info.variables.find(3);
    stored.expect({{"Id", r.id},
                   {"Integer", std::get<std::int32_t>(value(1))},
                   {"Long", std::get<std::int64_t>(value(2))},
                   {"Float", std::get<float>(value(3))},
                   {"Vector", std::get<PackedVec3>(value(4))},
                   {"Color", std::get<Color>(value(5))},
                   {"String", std::get<std::string>(value(6))},
                   {"StringId", info.string_id},
                   {"TableId", info.table},
                   {"Literal", variable.literal},
                   {"Token", variable.source.value().token},
                   {"English", variable.source->english},
                   {"Comment", variable.source->comment},
                   {"Enum", word(8)},
                   {"DataId", word(9)},
                   {"Waveform", word(10)},
                   {"InstanceId", word(11)},
                   {"Cell", std::get<Location>(value(12)).cell},
                   {"Frame", std::get<Location>(value(12)).frame},
                   {"TimeStamp", std::get<std::uint64_t>(value(13))},
                   {"Bitfield32", word(14)},
                   {"Bitfield64", std::get<std::uint64_t>(value(15))},
                   {"Member", std::get<std::int32_t>(std::get<PropertyTable>(value(16)).find(2)->value)},
                   {"StringToken", std::get<std::string>(value(17))},
                   {"PropertyName", word(18)},
                   {"TriState", std::get<std::uint8_t>(value(19))}});
    EXPECT_TRUE(std::get<bool>(value(0)));
}
constexpr Sample db_properties_sample{
    DbProperties::kind.name,
    "Id:u 1:b 1:b 17:u 17:u 20:u 1:u 1:b 2:u Integer:u 3:u Long:q 4:u Float:f 5:u Vector:v 6:u Color:u 7:u "
    "String:p 8:u 0:b StringId:u TableId:u 0:b 1:b 1:b 3:u 1:b Literal:x 1:b Token:p English:p Comment:p 1:b "
    "0:b "
    "9:u Enum:u 10:u DataId:u 11:u Waveform:u 12:u InstanceId:u 13:u Cell:u Frame:F 14:u TimeStamp:q 15:u "
    "Bitfield32:u 16:u Bitfield64:q 18:u 0:b 1:b 2:u 2:u Member:u 19:u StringToken:p 20:u PropertyName:u "
    "21:u "
    "TriState:b",
    check_db_properties};

void check_layout(const Labelled& stored) {
    const auto r = decode<Layout>(stored.bytes(), sample_property_types()).value();
    const LayoutElement& e = *r.elements.find(7);
    const auto step = [&]<std::size_t Index>(std::in_place_index_t<Index>) {
        return std::get<Index>(e.states.find(3)->media.at(Index).action);
    };
    const media::Movie movie = step(std::in_place_index<0>);
    const media::Animation animation = step(std::in_place_index<2>);
    const media::Cursor cursor = step(std::in_place_index<3>);
    const media::Image image = step(std::in_place_index<4>);
    const media::Jump jump = step(std::in_place_index<5>);
    const media::Message message = step(std::in_place_index<6>);
    const media::Pause pause = step(std::in_place_index<7>);
    const media::Sound sound = step(std::in_place_index<8>);
    const media::State state = step(std::in_place_index<9>);
    const media::Fade fade = step(std::in_place_index<10>);
    stored.expect({{"Id", r.id},
                   {"LayoutWidth", r.width},
                   {"LayoutHeight", r.height},
                   {"StateId", e.base_state.id},
                   {"Property", std::get<std::int32_t>(e.base_state.properties.find(2)->value)},
                   {"ReadOrder", e.read_order},
                   {"ElementId", e.id},
                   {"Type", e.type},
                   {"BaseElement", e.base_element},
                   {"BaseLayoutId", e.base_layout},
                   {"DefaultState", e.default_state},
                   {"X", e.x},
                   {"Y", e.y},
                   {"Width", e.width},
                   {"Height", e.height},
                   {"ZLevel", e.z_level},
                   {"LeftEdge", e.left_edge},
                   {"TopEdge", e.top_edge},
                   {"RightEdge", e.right_edge},
                   {"BottomEdge", e.bottom_edge},
                   {"FileName", movie.file_name},
                   {"AlphaFile", step(std::in_place_index<1>).image},
                   {"Duration", animation.duration},
                   {"AnimationMode", animation.draw_mode},
                   {"Frames", animation.frames.at(0)},
                   {"CursorFile", cursor.image},
                   {"XHotspot", cursor.hotspot_x},
                   {"YHotspot", cursor.hotspot_y},
                   {"ImageFile", image.image},
                   {"DrawMode", image.draw_mode},
                   {"JumpItemIndex", jump.step},
                   {"JumpChance", jump.probability},
                   {"MessageId", message.message},
                   {"MessageChance", message.probability},
                   {"MinDuration", pause.min_duration},
                   {"MaxDuration", pause.max_duration},
                   {"SoundFile", sound.file},
                   {"Sound", sound.sound_type},
                   {"NextState", state.state},
                   {"StateChance", state.probability},
                   {"StartAlpha", fade.start_alpha},
                   {"EndAlpha", fade.end_alpha},
                   {"FadeDuration", fade.duration},
                   {"ChildHeight", e.children.find(8)->height}});
    EXPECT_TRUE(e.base_state.pass_to_children && movie.full_screen);
}
constexpr Sample layout_sample{
    Layout::kind.name,
    "Id:u LayoutWidth:u LayoutHeight:u 1:b 1:b 7:u StateId:u 1:b 63:u 0:b 1:b 2:u 2:u Property:u 0:b "
    "ReadOrder:u "
    "ElementId:u Type:u BaseElement:u BaseLayoutId:u DefaultState:u X:u Y:u Width:u Height:u ZLevel:u "
    "LeftEdge:u "
    "TopEdge:u RightEdge:u BottomEdge:u 1:b 1:b 3:u 3:u 0:b 0:u 0:b 0:b 11:b 1:u*2 FileName:p 1:b 2:u*2 "
    "AlphaFile:u 3:u*2 Duration:f AnimationMode:u 1:u Frames:u 4:u*2 CursorFile:u XHotspot:u YHotspot:u "
    "5:u*2 "
    "ImageFile:u DrawMode:u 6:u*2 JumpItemIndex:u JumpChance:f 7:u*2 MessageId:u MessageChance:f 8:u*2 "
    "MinDuration:f MaxDuration:f 9:u*2 SoundFile:u Sound:u 10:u*2 NextState:u StateChance:f 11:u*2 "
    "StartAlpha:f "
    "EndAlpha:f FadeDuration:f 1:b 1:b 8:u 0:u 0:b 0x10:u 0:b*3 0:u*6 ChildHeight:u 0:u*4 1:b 0:b 1:b 0:b",
    check_layout};

void check_key_map(const Labelled& stored) {
    const auto r = decode<KeyMap>(stored.bytes()).value();
    const KeyBinding& binding = r.input_maps.find(4)->at(0);
    stored.expect({{"Id", r.id},
                   {"Name", r.name},
                   {"GuidEnd", r.guid[15]},
                   {"DeviceType", r.devices.at(0).type},
                   {"DeviceGuid", r.devices[0].guid[0]},
                   {"MetaKey", r.modifier_keys.at(0).key},
                   {"MetaMode", r.modifier_keys[0].modifiers},
                   {"Device", binding.control.device},
                   {"SubControl", binding.control.sub_control},
                   {"Key", binding.control.key},
                   {"Modifier", binding.control.modifiers},
                   {"Activation", binding.activation},
                   {"Action", binding.action}});
}
constexpr Sample key_map_sample{KeyMap::kind.name,
                                "Id:u Name:p 0:b*15 GuidEnd:b 1:u DeviceType:b DeviceGuid:b 0:b*15 1:u 0:w "
                                "MetaKey:w MetaMode:u 1:u 4:u 1:u "
                                "Device:b SubControl:b Key:w Modifier:u Activation:u Action:u",
                                check_key_map};

void check_action_map(const Labelled& stored) {
    const auto r = decode<ActionMap>(stored.bytes()).value();
    const InputAction& action = *r.input_maps.find(4)->find(0x29);
    stored.expect({{"Id", r.id},
                   {"Magic", action.magic},
                   {"Unknown", action.unused_flag},
                   {"ToggleType", action.toggle},
                   {"Dummy", action.unused_list.at(0)},
                   {"ActionClass", action.action_class},
                   {"ActionName", action.name},
                   {"ActionDescription", action.description},
                   {"StringTableId", r.string_table},
                   {"InputMap", r.conflicts.find(4)->input_map},
                   {"Conflicting", r.conflicts.find(4)->conflicts.at(0)}});
    EXPECT_EQ(r.input_maps.buckets, 191) << "a packed count, where the conflicts have a byte";
}
constexpr Sample action_map_sample{
    ActionMap::kind.name,
    "Id:u 0x80:b 191:b 1:b 4:u 23:b 1:b 0x29:u Magic:u Unknown:b ToggleType:u 1:u Dummy:u ActionClass:u "
    "ActionName:u ActionDescription:u StringTableId:u 1:b 1:b 4:u InputMap:u 1:u Conflicting:u",
    check_action_map};

void check_language_info(const Labelled& stored) {
    const auto r = decode<LanguageInfo>(stored.bytes()).value();
    const ImeSettings& ime = r.ime;
    stored.expect({{"Version", r.version},
                   {"Base", r.base},
                   {"NumDecimalDigits", r.decimal_digits},
                   {"GroupingSize", r.grouping_size},
                   {"Numerals", r.numerals},
                   {"Decimal", r.decimal_separator},
                   {"Grouping", r.grouping_separator},
                   {"Negatives", r.negative_format},
                   {"Prefix", r.treasure_prefix_letters},
                   {"Middle", r.treasure_middle_letters},
                   {"Suffix", r.treasure_suffix_letters},
                   {"Male", r.male_player_letters},
                   {"Female", r.female_player_letters},
                   {"IMEEnabled", ime.enabled},
                   {"SymbolColor", ime.symbol_color},
                   {"SymbolColorText", ime.symbol_text_color},
                   {"SymbolHeight", ime.symbol_height},
                   {"SymbolTranslucence", ime.symbol_translucence},
                   {"SymbolPlacement", ime.symbol_placement},
                   {"CandColorBase", ime.candidate_color},
                   {"CandColorBorder", ime.candidate_border_color},
                   {"CandColorText", ime.candidate_text_color},
                   {"CompColorInput", ime.input_color},
                   {"CompColorTargetConv", ime.target_converted_color},
                   {"CompColorConverted", ime.converted_color},
                   {"CompColorTargetNotConv", ime.target_unconverted_color},
                   {"CompColorInputErr", ime.input_error_color},
                   {"CompTranslucence", ime.composition_translucence},
                   {"CompColorText", ime.composition_text_color},
                   {"WordWrapOnSpace", r.word_wrap_on_space},
                   {"Settings", r.additional_settings}});
    EXPECT_TRUE(r.leading_zero && r.one_is_singular && r.minus_one_is_singular);
    EXPECT_FALSE(r.zero_is_singular || r.two_or_more_are_singular || r.minus_two_or_less_are_singular);
    EXPECT_EQ(ime.other_ime, 0xCDCDCDCD);
    EXPECT_EQ(r.additional_flags, 0xCDCDCDCD);
}
constexpr Sample language_info_sample{
    LanguageInfo::kind.name,
    "Version:u Base:w NumDecimalDigits:w 1:b GroupingSize:w Numerals:x Decimal:x Grouping:x Negatives:x 0:b "
    "1:b*2 "
    "0:b*2 | Prefix:x Middle:x Suffix:x Male:x Female:x IMEEnabled:u SymbolColor:u SymbolColorText:u "
    "SymbolHeight:u SymbolTranslucence:u SymbolPlacement:u CandColorBase:u CandColorBorder:u CandColorText:u "
    "CompColorInput:u CompColorTargetConv:u CompColorConverted:u CompColorTargetNotConv:u "
    "CompColorInputErr:u "
    "CompTranslucence:u CompColorText:u 0xCDCDCDCD:u WordWrapOnSpace:u Settings:x 0xCDCDCDCD:u",
    check_language_info};

void check_render_texture(const Labelled& stored) {
    const auto r = decode<RenderTexture>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"DataCategory", r.category},
                   {"TextureType", r.type},
                   {"SourceLevels", r.images.at(0)}});
}

template <class Record>
void check_opaque(const Labelled& stored) {
    const auto r = decode<Record>(stored.bytes()).value();
    stored.expect({{"Id", r.id}, {"Last", r.data.at(2)}});
}

void check_material_instance(const Labelled& stored) {
    const auto r = decode<MaterialInstance>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"MaterialId", r.material},
                   {"MaterialType", r.material_type},
                   {"ModifierRefs", r.modifiers.at(0)}});
    EXPECT_TRUE(r.allow_stencil_shadows && !r.discard_geometry);
}

void check_quality_filter(const Labelled& stored) {
    const auto r = decode<QualityFilter>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"Int", r.ints.at(1)},
                   {"Int64", r.int64s.at(0)},
                   {"Bool", r.bools.at(0)},
                   {"Float", r.floats.at(0)},
                   {"DataId", r.data_ids.at(0)},
                   {"InstanceId", r.instance_ids.at(0)},
                   {"String", r.strings.at(0)},
                   {"Position", r.positions.at(0)},
                   {"Attribute", r.attributes.at(0)},
                   {"Attribute2nd", r.vitals.at(0)},
                   {"Skill", r.skills.at(1)}});
}
constexpr Sample quality_filter_sample{
    QualityFilter::kind.name,
    "Id:u 2:u 1:u*7 0:u Int:u Int64:u Bool:u Float:u DataId:u InstanceId:u String:u Position:u 1:u*2 2:u "
    "Attribute:u Attribute2nd:u 0:u Skill:u",
    check_quality_filter};

void check_bad_data(const Labelled& stored) {
    const auto r = decode<BadDataTable>(stored.bytes()).value();
    stored.expect({{"Id", r.id},
                   {"Buckets", r.bad_ids.buckets.value()},
                   {"BadId", r.bad_ids.entries.at(0).key},
                   {"Value", r.bad_ids.entries[0].value}});
}

void check_object_hierarchy(const Labelled& stored) {
    const auto r = decode<ObjectHierarchy>(stored.bytes()).value();
    const HierarchyNode& menu = r.root.children.at(0);
    stored.expect({{"Id", r.id},
                   {"PlayDay", menu.name},
                   {"MenuName", menu.children.at(0).name},
                   {"WCID", menu.children[0].weenie},
                   {"WeenieObjects", r.root.children.at(1).name}});
}

void check_iterations(const Labelled& stored) {
    const auto r = decode<IterationList>(stored.bytes()).value();
    stored.expect({{"Count", r.count}});
    EXPECT_EQ(r.runs, (std::vector{-3, 1, 7}));
}

constexpr std::array more_samples{
    master_property_sample,
    db_properties_sample,
    layout_sample,
    key_map_sample,
    action_map_sample,
    language_info_sample,
    quality_filter_sample,
    Sample{RenderTexture::kind.name, "Id:u DataCategory:u TextureType:b 1:u SourceLevels:u",
           check_render_texture},
    Sample{RenderMaterial::kind.name, "Id:u 0xCDCD:w Last:b", check_opaque<RenderMaterial>, 4},
    Sample{MaterialModifier::kind.name, "Id:u 0xCDCD:w Last:b", check_opaque<MaterialModifier>, 4},
    Sample{MaterialInstance::kind.name, "Id:u MaterialId:u MaterialType:u 1:u ModifierRefs:u 1:b 0:b",
           check_material_instance},
    Sample{BadDataTable::kind.name, "Id:u 1:w Buckets:w BadId:u Value:u", check_bad_data},
    Sample{ObjectHierarchy::kind.name,
           "Id:u 0:w | 0:u 2:u PlayDay:o 0:u 1:u MenuName:o WCID:u 0:u WeenieObjects:o 0:u*2",
           check_object_hierarchy},
    Sample{IterationList::kind.name, "Count:u 0xFFFFFFFD:u 1:u 7:u", check_iterations, 4}};

}  // namespace

std::span<const Sample> auxiliary_samples() {
    return more_samples;
}

const PropertyTypes& sample_property_types() {
    static const PropertyTypes types = [] {
        MasterProperty list;
        for (std::uint32_t id = 1; id <= 21; ++id) list.properties.add(id, {.type = PropertyType{id}});
        return PropertyTypes{list};
    }();
    return types;
}

}  // namespace acdream::test
