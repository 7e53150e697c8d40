/* Says what follows /parrot, repeats tells, and prints how that went. It logs what it finds at the start. */
#include <acdream/ext/actions.h>
#include <acdream/ext/chat.h>
#include <acdream/ext/events.h>
#include <acdream/ext/spells.h>

#include <stdlib.h>

typedef struct parrot {
    acdream_plugin plugin;
    const acdream_host* host;
    const acdream_ext_actions* actions;
    const acdream_ext_chat* chat;
} parrot;

static void repeat(void* user, const char* text) {
    const parrot* self = user;
    self->actions->say(self->host, text, ACDREAM_CHANNEL_SAY);
}

static void hear(void* user, const acdream_chat_line* line) {
    if (line->channel == ACDREAM_CHANNEL_TELL && line->speaker[0] != '\0') repeat(user, line->text);
}

static void report(void* user, const acdream_outcome* outcome) {
    const parrot* self = user;
    self->chat->print(self->host, ACDREAM_CHANNEL_SYSTEM, outcome->succeeded ? "Squawk!" : outcome->failure);
}

static bool enable(void* instance) {
    parrot* self = instance;
    const acdream_host* host = self->host;
    const acdream_ext_spells* spells = host->get_extension(host, ACDREAM_EXT_SPELLS, 1);
    const acdream_ext_events* events = host->get_extension(host, ACDREAM_EXT_EVENTS, 1);
    self->actions = host->get_extension(host, ACDREAM_EXT_ACTIONS, 1);
    self->chat = host->get_extension(host, ACDREAM_EXT_CHAT, 1);
    if (spells != NULL && spells->list(host, NULL, 0) > 0) host->log(host, ACDREAM_LOG_INFO, "has spells");
    if (events == NULL || self->actions == NULL || self->chat == NULL) {
        host->log(host, ACDREAM_LOG_INFO, "has no game");
        return true;
    }
    return events->on_chat(host, hear, self) != 0 && self->actions->on_any_ended(host, report, self) != 0 &&
           self->chat->add_command(host, "parrot", "TEXT", repeat, self) != 0;
}

const acdream_plugin* acdream_plugin_entry(const acdream_host* host) {
    parrot* self = calloc(1, sizeof *self);
    if (self == NULL) return NULL;
    self->plugin = (acdream_plugin){
        .struct_size = sizeof self->plugin, .instance = self, .enable = enable, .destroy = free};
    self->host = host;
    return &self->plugin;
}
