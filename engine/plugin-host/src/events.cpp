#include "bridge.hpp"

namespace acdream::plugin {
namespace {

template <auto List, class Callback>
acdream_subscription join_audience(HostPointer host, Callback callback, void* user) {
    return host == nullptr ? 0 : (context_of<Bridge>(host).listeners.*List).add(host, callback, user);
}

template <class Event>
void announce(EventListeners::Of<Event>& listeners, Event event) {
    event.struct_size = sizeof event;
    listeners.call(&std::as_const(event));
}

acdream_combat_kind kind_of(const client::event::Blow& blow) {
    if (blow.by_player) return blow.evaded ? ACDREAM_COMBAT_MISSED : ACDREAM_COMBAT_HIT;
    return blow.evaded ? ACDREAM_COMBAT_EVADED : ACDREAM_COMBAT_WAS_HIT;
}

static_assert(ACDREAM_OBJECT_LOOK + std::to_underlying(client::event::ObjectChanged::What::contents) ==
              ACDREAM_OBJECT_CONTENTS);
static_assert(ACDREAM_PART_HOUSE == std::to_underlying(client::event::Changed::What::house));

}  // namespace

void EventListeners::tell(const client::Event& event) {
    using namespace client::event;
    if (const auto* added = std::get_if<ObjectAdded>(&event)) {
        announce(object, {.object = id_out(added->object), .change = ACDREAM_OBJECT_ADDED});
    } else if (const auto* altered = std::get_if<ObjectChanged>(&event)) {
        announce(object, {.object = id_out(altered->object),
                          .change = ACDREAM_OBJECT_LOOK + std::to_underlying(altered->what)});
    } else if (const auto* removed = std::get_if<ObjectRemoved>(&event)) {
        announce(object, {.object = id_out(removed->object), .change = ACDREAM_OBJECT_REMOVED});
    } else if (const auto* appraised = std::get_if<Appraised>(&event)) {
        announce(object, {.object = id_out(appraised->object), .change = ACDREAM_OBJECT_APPRAISED});
    } else if (const auto* changed = std::get_if<Changed>(&event)) {
        announce(change, {.part = std::to_underlying(changed->what)});
    } else if (const auto* box = std::get_if<Popup>(&event)) {
        announce(popup, {.text = box->text.c_str()});
    } else if (const auto* blow = std::get_if<Blow>(&event)) {
        announce(combat, {.kind = kind_of(*blow),
                          .opponent = blow->opponent.c_str(),
                          .damage = blow->damage,
                          .damage_type = blow->damage_type,
                          .critical = blow->critical,
                          .target = id_out(blow->target)});
    } else if (const auto* killed = std::get_if<Killed>(&event)) {
        announce(combat, {.kind = ACDREAM_COMBAT_KILLED, .opponent = "", .target = id_out(killed->target)});
    } else if (std::holds_alternative<Died>(event)) {
        announce(combat, {.kind = ACDREAM_COMBAT_DIED, .opponent = ""});
    } else if (const auto* played = std::get_if<Effect>(&event)) {
        announce(effect, {.object = id_out(played->object),
                          .effect = played->effect,
                          .script = played->script.value,
                          .strength = played->strength});
    } else if (const auto* sound = std::get_if<Sound>(&event)) {
        announce(effect, {.object = id_out(sound->object), .sound = sound->sound, .strength = sound->volume});
    } else if (const auto* salvaged = std::get_if<Salvaged>(&event)) {
        for (const Salvaged::Yield& yield : salvaged->yields)
            announce(salvage, {.skill = salvaged->skill,
                               .material = yield.material,
                               .workmanship = yield.workmanship,
                               .units = yield.units});
    }
}

constinit const acdream_ext_events events_table{
    .struct_size = sizeof events_table,
    .on_tick = join_audience<&EventListeners::tick>,
    .on_stage = join_audience<&EventListeners::stage>,
    .on_login = join_audience<&EventListeners::login>,
    .on_logout = join_audience<&EventListeners::logout>,
    .on_portal = join_audience<&EventListeners::portal>,
    .on_object = join_audience<&EventListeners::object>,
    .on_change = join_audience<&EventListeners::change>,
    .on_chat = join_audience<&EventListeners::chat>,
    .on_popup = join_audience<&EventListeners::popup>,
    .on_combat = join_audience<&EventListeners::combat>,
    .on_effect = join_audience<&EventListeners::effect>,
    .on_salvage = join_audience<&EventListeners::salvage>,
};

}  // namespace acdream::plugin
