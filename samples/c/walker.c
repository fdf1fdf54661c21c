/* Walks the phases of any exported project, in a terminal.
 *
 *     phasec export samples/maze -o out --target c
 *     cc -std=c99 -I out samples/c/walker.c -o walker
 *     ./walker
 *
 * The arrows or WASD walk, and Q quits.
 */
#define _POSIX_C_SOURCE 200809L
#include "levels.h"

#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { VIEW_WIDTH = 80, VIEW_HEIGHT = 22 };

static pw_player table; /* the phase that we are in, and its moving sprites */
static int32_t hero_x, hero_y;
static int items;
static char taken[PW_THING_COUNT + 1];
static const char* ending; /* null while the game goes on */

static int role_of(int thing) {
    return pw_tiles[pw_things[thing].tile].role;
}

/* The thing that stands on a cell of this phase, or -1. */
static int thing_at(int32_t x, int32_t y) {
    const pw_phase* phase = &pw_phases[table.phase];
    for (int i = phase->first_thing; i < phase->first_thing + phase->thing_count; i++)
        if (pw_things[i].x == x && pw_things[i].y == y)
            return i;
    return -1;
}

/* The live sprite whose centre is in a cell, or null. */
static const pw_sprite* sprite_at(int32_t x, int32_t y) {
    for (int i = 0; i < PW_MOST_SPRITES; i++) {
        const pw_sprite* sprite = &table.sprites[i];
        if (sprite->live && sprite->x >= 0 && sprite->y >= 0 &&
            (sprite->x >> PW_FRACTION_BITS) / PW_CELL_WIDTH == x &&
            (sprite->y >> PW_FRACTION_BITS) / PW_CELL_HEIGHT == y)
            return sprite;
    }
    return NULL;
}

/* Roles count on every layer. */
static int cell_has(int role, int32_t x, int32_t y) {
    for (int layer = 0; layer < pw_phases[table.phase].layer_count; layer++)
        if (pw_tiles[pw_tile_at(table.phase, layer, x, y)].role == role)
            return 1;
    return 0;
}

static int has_key_for(int door) {
    const char* group = pw_tiles[pw_things[door].tile].group;
    for (int i = 0; i < PW_THING_COUNT; i++)
        if (taken[i] && role_of(i) == PW_ROLE_KEY &&
            strcmp(pw_tiles[pw_things[i].tile].group, group) == 0)
            return 1;
    return 0;
}

static int may_enter(int32_t x, int32_t y) {
    const pw_phase* phase = &pw_phases[table.phase];
    const int thing = thing_at(x, y);
    if (x < 0 || y < 0 || x >= phase->width || y >= phase->height)
        return 0;
    if (thing >= 0 && role_of(thing) == PW_ROLE_DOOR)
        return has_key_for(thing);
    return !cell_has(PW_ROLE_SOLID, x, y);
}

static void arrive(void) {
    const int thing = thing_at(hero_x, hero_y);
    if (cell_has(PW_ROLE_HAZARD, hero_x, hero_y))
        ending = "You stepped on a trap";
    if (thing < 0 || taken[thing])
        return;
    const int to_phase = pw_things[thing].to_phase;
    if (role_of(thing) == PW_ROLE_ITEM || role_of(thing) == PW_ROLE_KEY) {
        taken[thing] = 1;
        items += role_of(thing) == PW_ROLE_ITEM;
    } else if (role_of(thing) == PW_ROLE_EXIT) {
        ending = "You found the exit";
    } else if (to_phase >= 0) {
        pw_start(&table, to_phase);
        hero_x = pw_things[thing].to_x;
        hero_y = pw_things[thing].to_y;
    }
}

/* One turn: the hero walks a cell or waits, and the sprites play as many frames as that takes. */
static void take_turn(int dx, int dy) {
    const int walks = (dx || dy) && may_enter(hero_x + dx, hero_y + dy);
    if (walks) {
        hero_x += dx;
        hero_y += dy;
    }
    for (int frame = 0; frame < PW_STEP_FRAMES && !ending; frame++) {
        pw_advance(&table);
        if (sprite_at(hero_x, hero_y))
            ending = "You were caught";
    }
    if (walks && !ending)
        arrive();
}

static const char* glyph_at(int32_t x, int32_t y) {
    const pw_sprite* sprite = sprite_at(x, y);
    const int thing = thing_at(x, y);
    if (sprite)
        return pw_waves[sprite->wave].glyph[0] ? pw_waves[sprite->wave].glyph : "x";
    if (x == hero_x && y == hero_y)
        return "@";
    if (thing < 0)
        return pw_tiles[pw_tile_at(table.phase, 0, x, y)].glyph;
    if (taken[thing] || role_of(thing) == PW_ROLE_START)
        return pw_tiles[pw_things[thing].under].glyph;
    return pw_tiles[pw_things[thing].tile].glyph;
}

/* A phase larger than the terminal is shown a screen at a time. */
static void draw(void) {
    const pw_phase* phase = &pw_phases[table.phase];
    const int32_t left = hero_x - hero_x % VIEW_WIDTH;
    const int32_t top = hero_y - hero_y % VIEW_HEIGHT;
    printf("\033[H\033[J%s   items %d   arrows walk, Q quits\n", phase->name, items);
    for (int32_t y = top; y < top + VIEW_HEIGHT && y < phase->height; y++) {
        for (int32_t x = left; x < left + VIEW_WIDTH && x < phase->width; x++)
            fputs(glyph_at(x, y), stdout);
        putchar('\n');
    }
    fflush(stdout);
}

/* An arrow arrives as Esc, [ and a capital from A to D. A tenth of a second with no key is a wait.
 */
static void read_and_play(void) {
    char key = '.';
    if (read(STDIN_FILENO, &key, 1) < 1 && !isatty(STDIN_FILENO))
        key = 'q';
    switch (key) {
    case 'w':
    case 'A':
        take_turn(0, -1);
        break;
    case 's':
    case 'B':
        take_turn(0, 1);
        break;
    case 'd':
    case 'C':
        take_turn(1, 0);
        break;
    case 'a':
    case 'D':
        take_turn(-1, 0);
        break;
    case '.':
        take_turn(0, 0);
        break;
    case 'q':
    case 'Q':
    case '\003':
        ending = "You left";
        break;
    }
}

int main(void) {
    struct termios usual, raw;
    const int on_terminal = tcgetattr(STDIN_FILENO, &usual) == 0;
    if (on_terminal) {
        raw = usual;
        raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
        raw.c_cc[VMIN] = 0;
        raw.c_cc[VTIME] = 1;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }

    pw_start(&table, 0);
    hero_x = pw_phases[0].start_x;
    hero_y = pw_phases[0].start_y;
    while (!ending) {
        draw();
        read_and_play();
    }
    draw();
    printf("%s in %s, with %d items.\n", ending, pw_phases[table.phase].name, items);

    if (on_terminal)
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return 0;
}
