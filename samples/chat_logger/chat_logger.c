/* Writes the chat to a file for each character and day, and searches it. Plain C99. */
#define _POSIX_C_SOURCE 200809L

#include <acdream/ext/chat.h>
#include <acdream/ext/events.h>
#include <acdream/ext/overlay.h>
#include <acdream/ext/state.h>
#include <acdream/ext/storage.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PREFIX "Chat log: "
#define USAGE "[find TEXT | mute CHANNEL | unmute CHANNEL | on | off]"

/* By acdream_channel. */
static const char* const channels[] = {"system", "error",   "say",         "emote",      "tell",
                                       "combat", "magic",   "advancement", "fellowship", "vassals",
                                       "patron", "monarch", "covassals",   "allegiance", "general",
                                       "trade",  "group",   "roleplay",    "society",    "olthoi"};
enum { CHANNELS = sizeof channels / sizeof *channels, MAX_LINE = 4096, DAYS_SEARCHED = 30, MAX_FOUND = 20 };

typedef struct logger {
    acdream_plugin plugin;
    const acdream_host* host;
    const acdream_ext_chat* chat;
    const acdream_ext_state* state;
    const acdream_ext_storage* storage;
    bool on;
    unsigned long muted; /* A bit for each channel. */
    bool failing;        /* It has been said that the file cannot be written. */
    char query[256];
} logger;

static void say(const logger* self, const char* first, const char* second) {
    char text[2 * MAX_LINE];
    snprintf(text, sizeof text, PREFIX "%s%s", first, second);
    self->chat->print(self->host, ACDREAM_CHANNEL_SYSTEM, text);
}

static void save(const logger* self) {
    char text[32];
    const int size = snprintf(text, sizeof text, "%d %lx", self->on, self->muted);
    self->storage->write(self->host, ACDREAM_STORAGE_PLUGIN, "settings", text, (size_t)size);
}

static void load(logger* self) {
    const char* text = NULL;
    size_t size = 0;
    int on = 1;
    if (self->storage->read(self->host, ACDREAM_STORAGE_PLUGIN, "settings", &text, &size) ==
        ACDREAM_STORAGE_OK)
        sscanf(text, "%d %lx", &on, &self->muted);
    self->on = on != 0;
}

static struct tm local_time(time_t when) {
    struct tm parts = {0};
#ifdef _WIN32
    localtime_s(&parts, &when);
#else
    localtime_r(&when, &parts);
#endif
    return parts;
}

/* Between logins it is the plugin's own file. A replay has its own too, as its times are not today's. */
static bool path_for(const logger* self, const struct tm* day, char path[MAX_LINE]) {
    acdream_session session = {.struct_size = sizeof session};
    const char* folder = NULL;
    char date[16];
    if (self->storage->get_folder(self->host, ACDREAM_STORAGE_CHARACTER, &folder) != ACDREAM_STORAGE_OK &&
        self->storage->get_folder(self->host, ACDREAM_STORAGE_PLUGIN, &folder) != ACDREAM_STORAGE_OK)
        return false;
    self->state->get_session(self->host, &session);
    strftime(date, sizeof date, "%Y-%m-%d", day);
    return snprintf(path, MAX_LINE, "%s/%s%s.log", folder, date, session.replaying ? "-replay" : "") <
           MAX_LINE;
}

static void write_line(void* user, const acdream_chat_line* line) {
    logger* self = user;
    const bool known = line->channel >= 0 && line->channel < CHANNELS;
    if (!self->on || (known && (self->muted >> line->channel & 1))) return;
    if (line->channel == ACDREAM_CHANNEL_SYSTEM && strncmp(line->line, PREFIX, strlen(PREFIX)) == 0) return;

    const struct tm now = local_time(time(NULL));
    char path[MAX_LINE] = "";
    FILE* file = path_for(self, &now, path) ? fopen(path, "a") : NULL;
    if (file) {
        fprintf(file, "%02d:%02d:%02d [%s] ", now.tm_hour, now.tm_min, now.tm_sec,
                known ? channels[line->channel] : "other");
        /* With no line ends, nobody's words can pass for another entry. */
        for (const char* at = line->line; *at; ++at) fputc((unsigned char)*at < ' ' ? ' ' : *at, file);
        fputc('\n', file);
    }
    const bool failed = !file || fclose(file) != 0;
    if (failed && !self->failing) say(self, "cannot write ", path);
    self->failing = failed;
}

/* What follows `word` at the start of `text`, in any letter case; else NULL. */
static const char* after(const char* text, const char* word) {
    for (; *word; ++text, ++word) {
        if (tolower((unsigned char)*text) != tolower((unsigned char)*word)) return NULL;
    }
    return text;
}

/* The same for a whole word, and less the spaces after it. */
static const char* after_word(const char* text, const char* word) {
    const char* rest = after(text, word);
    return rest && (*rest == ' ' || !*rest) ? rest + strspn(rest, " ") : NULL;
}

static bool holds(const char* text, const char* part) {
    while (*text && !after(text, part)) ++text;
    return *text != 0;
}

/* Prints the latest lines that hold `query`. */
static void find(const logger* self, const char* query) {
    char(*found)[MAX_LINE + 16] = malloc(MAX_FOUND * sizeof *found); /* A ring. */
    size_t count = 0;
    for (int ago = DAYS_SEARCHED - 1; found && ago >= 0; --ago) {
        struct tm day = local_time(time(NULL));
        char path[MAX_LINE], line[MAX_LINE];
        day.tm_mday -= ago;
        day.tm_hour = 12; /* Clear of a change to summer time. */
        mktime(&day);
        FILE* file = path_for(self, &day, path) ? fopen(path, "r") : NULL;
        while (file && fgets(line, sizeof line, file)) {
            line[strcspn(line, "\r\n")] = 0;
            if (!holds(line, query)) continue;
            char* entry = found[count++ % MAX_FOUND];
            strcpy(entry + strftime(entry, 16, "%m-%d ", &day), line);
        }
        if (file) fclose(file);
    }
    if (count == 0) say(self, "nothing in the last 30 days has ", query);
    for (size_t index = count > MAX_FOUND ? count - MAX_FOUND : 0; index < count; ++index)
        say(self, found[index % MAX_FOUND], "");
    free(found);
}

static void mute(logger* self, const char* name, bool muted) {
    char names[MAX_LINE] = "";
    for (int channel = 0; channel < CHANNELS; ++channel) {
        strcat(strcat(names, " "), channels[channel]);
        if (!after_word(name, channels[channel])) continue;
        self->muted = muted ? self->muted | 1UL << channel : self->muted & ~(1UL << channel);
        save(self);
        say(self, muted ? "leaving out " : "keeping ", channels[channel]);
        return;
    }
    say(self, "the channels are", names);
}

static void run_command(void* user, const char* words) {
    logger* self = user;
    const struct tm now = local_time(time(NULL));
    const char* rest = NULL;
    char path[MAX_LINE] = "";
    if ((rest = after_word(words, "find")) && *rest) {
        find(self, rest);
    } else if ((rest = after_word(words, "mute")) || (rest = after_word(words, "unmute"))) {
        mute(self, rest, after(words, "mute") != NULL);
    } else if (!*words || after_word(words, "on") || after_word(words, "off")) {
        if (*words) self->on = after_word(words, "on") != NULL;
        save(self);
        path_for(self, &now, path);
        say(self, self->on ? "writing to " : "not writing to ", path);
    } else {
        say(self, "/chatlog ", USAGE);
    }
}

static void draw(void* user, const acdream_ui* ui) {
    logger* self = user;
    const acdream_table grid = {.struct_size = sizeof grid, .columns = 3, .rows = (CHANNELS + 2) / 3};
    if (ui->check_box(ui, "Write the chat to a file", &self->on)) save(self);
    ui->same_line(ui);
    if (ui->button(ui, "Where?")) run_command(self, "");
    if (ui->text_field(ui, NULL, self->query, sizeof self->query, "Find", 1) & ACDREAM_EDIT_ENTERED)
        find(self, self->query);

    ui->set_disabled(ui, !self->on);
    if (!ui->begin_table(ui, &grid)) return;
    for (uint32_t row = 0; ui->next_row(ui, &row);) {
        for (uint32_t channel = 3 * row; channel < 3 * row + 3 && channel < CHANNELS; ++channel) {
            bool kept = !(self->muted >> channel & 1);
            if (ui->check_box(ui, channels[channel], &kept)) mute(self, channels[channel], !kept);
            ui->next_cell(ui);
        }
    }
    ui->end(ui);
}

static bool enable(void* instance) {
    logger* self = instance;
    const acdream_host* host = self->host;
    const acdream_ext_events* events =
        host->get_extension(host, ACDREAM_EXT_EVENTS, ACDREAM_EXT_EVENTS_VERSION);
    const acdream_ext_overlay* overlay =
        host->get_extension(host, ACDREAM_EXT_OVERLAY, ACDREAM_EXT_OVERLAY_VERSION);
    self->chat = host->get_extension(host, ACDREAM_EXT_CHAT, ACDREAM_EXT_CHAT_VERSION);
    self->state = host->get_extension(host, ACDREAM_EXT_STATE, ACDREAM_EXT_STATE_VERSION);
    self->storage = host->get_extension(host, ACDREAM_EXT_STORAGE, ACDREAM_EXT_STORAGE_VERSION);
    if (!events || !self->chat || !self->state || !self->storage) {
        host->log(host, ACDREAM_LOG_ERROR, "needs the events, chat, state and storage extensions");
        return false;
    }

    /* The host drops all of these when the plugin stops. */
    load(self);
    events->on_chat(host, write_line, self);
    self->chat->add_command(host, "chatlog", USAGE, run_command, self);
    if (overlay) {
        const acdream_window window = {.struct_size = sizeof window,
                                       .flags = ACDREAM_WINDOW_HIDDEN,
                                       .title = "Chat log",
                                       .width = 400,
                                       .height = 290};
        overlay->add_window(host, &window, draw, self);
    }
    return true;
}

const acdream_plugin* acdream_plugin_entry(const acdream_host* host) {
    logger* self = calloc(1, sizeof *self);
    if (!self) return NULL;
    self->host = host;
    self->plugin = (acdream_plugin){
        .struct_size = sizeof self->plugin, .instance = self, .enable = enable, .destroy = free};
    return &self->plugin;
}
