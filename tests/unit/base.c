// The containers and text helpers that every stage uses.
#include "base/lines.h"
#include "base/map.h"
#include "base/sort.h"
#include "base/table.h"
#include "check.h"

static Arena arena;

static void lines_end_in_any_way(void) {
    Str text = STR("a\r\nb\rc\n\nd"), rest = text;
    CHECK_TEXT(str_cut_line(&rest), "a");
    CHECK_TEXT(str_cut_line(&rest), "b");
    CHECK_TEXT(rest, "c\n\nd");
    Lines lines = lines_index(&arena, text);
    Position last = lines_position(&lines, (uint32_t)text.len - 1);
    CHECK(lines.starts.len == 5 && last.line == 5 && last.column == 1);
    CHECK(lines_position(&lines, 2).line == 1 && lines_position(&lines, 3).line == 2);
}

static void counts_leading_items(void) {
    VEC(size_t) evens = {0};
    for (size_t len = 0; len < 9; len++) {
        for (size_t bound = 0; bound <= len; bound++) {
            COUNT_LEADING(count, even, evens, *even < 2 * bound);
            CHECK(count == bound);
        }
        PUSH(&arena, &evens, 2 * len);
    }
}

static void map_keeps_entries_apart_as_it_grows(void) {
    enum { SUBJECTS = 100 };
    static const char subjects[SUBJECTS];
    Map map = {0};
    for (size_t i = 0; i < (size_t)2 * SUBJECTS; i++)
        *(size_t *)map_obtain(&arena, &map, &subjects[i / 2], i % 2, sizeof i) = i;
    size_t right = 0;
    for (size_t i = 0; i < (size_t)2 * SUBJECTS; i++)
        right += *(size_t *)map_get(&map, &subjects[i / 2], i % 2) == i;
    CHECK(right == (size_t)2 * SUBJECTS && !map_get(&map, subjects, 2));
}

static void table_serves_as_a_set(void) {
    Table set = {0};
    CHECK(table_add(&arena, &set, STR("")) && table_add(&arena, &set, STR("a")));
    CHECK(!table_add(&arena, &set, STR("")) && !table_add(&arena, &set, STR("a")));
    CHECK(set.len == 2 && !table_get(&set, STR("b")));
}

int main(void) {
    lines_end_in_any_way();
    counts_leading_items();
    map_keeps_entries_apart_as_it_grows();
    table_serves_as_a_set();
    arena_free(&arena);
    return check_report();
}
