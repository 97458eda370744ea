#include "judge/repair.h"

#include "base/buffer.h"
#include "facts/call.h"
#include "lang/idioms.h"

enum { LONGEST_LINE = 200 };

typedef struct {
    Arena *arena;
    const WatchedCode *code;
    const Tokens *tokens;
    const Idioms *idioms;
    const Node *function; // around the construct; the file's root if there is none
    bool lacks_cap, lacks_backoff;
    Str counter, first, limit, work;
    Notes lines;
    bool failed;
} Repair;

static TokenKind kind_at(const Repair *repair, uint32_t token) {
    return repair->tokens->items[token].kind;
}

static bool spells(const Repair *repair, Span span, Str word) {
    for (uint32_t at = span.first; at < span.end; at++)
        if (kind_at(repair, at) != TOKEN_STRING && str_eq(token_text(repair->tokens, at), word))
            return true;
    return false;
}

static Str fill_in(const Repair *repair, const char *idiom, Str number) {
    Buffer text = {.arena = code_arena(repair->code)};
    for (; *idiom; idiom++) {
        if (*idiom != '@')
            buffer_add_byte(&text, *idiom);
        else if (*++idiom == 'c')
            buffer_add(&text, repair->counter);
        else
            buffer_add(&text, *idiom == 'n' ? number : repair->work);
    }
    return buffer_str(&text);
}

static Str line_at(const Repair *repair, Place at) {
    return lines_text(repair->code->unit->lines, at.line);
}

static void add_line(Repair *repair, Place at, char mark, Str text) {
    const Notes *lines = &repair->lines;
    repair->failed |= at.cell || text.len > LONGEST_LINE ||
                      (lines->len && lines->items[lines->len - 1].at.line > at.line);
    at.column = 1;
    if (!repair->failed)
        PUSH(repair->arena, &repair->lines,
             (Note){at, str_format(repair->arena, "%c %.*s", mark, STR_ARG(text))});
}

static void show_line(Repair *repair, uint32_t token) {
    Place at = unit_place(repair->code->unit, token);
    add_line(repair, at, ' ', line_at(repair, at));
}

// A line of its own before the statement that starts at `token`, which must start its line.
static void insert(Repair *repair, uint32_t token, const char *idiom, Str number) {
    while (!repair->tokens->items[token].len && token + 1 < repair->tokens->len)
        token++;
    Place at = unit_place(repair->code->unit, token);
    Str line = line_at(repair, at);
    size_t indent = 0;
    while (indent < line.len && (line.ptr[indent] == ' ' || line.ptr[indent] == '\t'))
        indent++;
    repair->failed |= at.column > indent + 2; // a sigil is no part of its token
    add_line(repair, at, '+',
             CONCAT(code_arena(repair->code), str_slice(line, 0, indent),
                    fill_in(repair, idiom, number)));
}

// One more item at the end of the list in the parentheses that open at `open`.
static void append(Repair *repair, uint32_t open, const char *idiom) {
    uint32_t last = repair->tokens->items[open].mate;
    repair->failed |= !repair->tokens->items[open].len;
    Place at = unit_place(repair->code->unit, last);
    Str line = line_at(repair, at);
    const Notes *lines = &repair->lines;
    repair->failed |= at.column > line.len ||
                      (lines->len > 1 && lines->items[lines->len - 2].at.line == at.line &&
                       lines->items[lines->len - 2].text.ptr[0] == '-');
    if (repair->failed)
        return;
    bool joined = last == open + 1 || kind_at(repair, last - 1) == TOKEN_COMMA;
    add_line(repair, at, '-', line);
    add_line(repair, at, '+',
             CONCAT(code_arena(repair->code), str_slice(line, 0, at.column - 1),
                    joined ? STR("") : STR(", "), fill_in(repair, idiom, (Str){0}),
                    str_from(line, at.column - 1)));
}

// The first statement of a body in braces, after any string that documents it.
static uint32_t start_of_body(Repair *repair, const Node *node) {
    bool braced = false;
    EACH_CHILD (child, node) {
        if (child->embedded || child->kind == NODE_PARAMETER)
            continue;
        uint32_t first = child->span.first, before = first - 1;
        while (before && kind_at(repair, before) == TOKEN_END)
            before--;
        // A block's parameters stand between its brace and its body.
        braced |= kind_at(repair, before) == TOKEN_OPEN_BRACE ||
                  kind_at(repair, before) == TOKEN_PIPE || kind_at(repair, before) == TOKEN_ARROW;
        if (braced && (kind_at(repair, first) != TOKEN_STRING || !child->next))
            return first;
    }
    repair->failed = true;
    return node->span.first;
}

static void insert_checks(Repair *repair, uint32_t token) {
    const Idioms *idioms = repair->idioms;
    const Node *function = repair->function;
    Span signature = {function->span.first, function->child->span.first};
    bool is_async = idioms->async_word && spells(repair, signature, str_of(idioms->async_word));
    if (repair->lacks_cap)
        insert(repair, token, idioms->give_up, repair->limit);
    if (repair->lacks_backoff)
        insert(repair, token, is_async ? idioms->async_wait : idioms->wait, repair->first);
}

// Takes the loop's own variable for the counter, if it counts up from a number.
static bool adopt_loop_counter(Repair *repair, const Node *loop) {
    Span target = loop->target;
    uint32_t first = 0;
    if (span_empty(target) || kind_at(repair, target.first) != TOKEN_NAME ||
        token_text(repair->tokens, target.first).ptr[0] == '_')
        return false;
    if (loop->loop == LOOP_WHILE) {
        first = loop->value.end - 1;
        if (span_empty(loop->value) || kind_at(repair, target.first + 1) != TOKEN_INCREMENT)
            return false;
    } else if (target.end != target.first + 1) {
        return false;
    } else if (loop->loop == LOOP_EACH) {
        first = loop->head.first;
        if (code_speaks_of(repair->code, EVIDENCE_RANGE, token_text(repair->tokens, first)))
            first = kind_at(repair, first + 3) == TOKEN_COMMA ? first + 2 : 0;
    }
    Str start = first ? token_text(repair->tokens, first) : STR("0");
    if (!str_eq(start, STR("0")) && !str_eq(start, STR("1")))
        return false;
    repair->counter = token_text(repair->tokens, target.first);
    repair->first = start;
    return true;
}

static uint32_t start_of_statement(const Node *node) {
    while (node->embedded)
        node = node->parent;
    bool labelled = node->kind == NODE_LOOP && node->name && node->name < node->span.first;
    return labelled ? node->name : node->span.first;
}

static void repair_loop(Repair *repair, const Node *loop) {
    bool counts = !repair->lacks_cap && adopt_loop_counter(repair, loop);
    uint32_t body = start_of_body(repair, loop);
    repair->failed |= loop->loop == LOOP_LABEL;
    if (!counts)
        insert(repair, start_of_statement(loop), repair->idioms->declare, (Str){0});
    show_line(repair, loop->span.first);
    insert_checks(repair, body);
    if (!counts)
        insert(repair, body, repair->idioms->step, (Str){0});
}

static void check_before_reruns(Repair *repair, const Node *node) {
    EACH_CHILD (child, node) {
        if (child->kind == NODE_RETRY) {
            insert(repair, child->span.first, repair->idioms->step, (Str){0});
            insert_checks(repair, child->span.first);
            show_line(repair, child->span.first);
        } else if (child->kind != NODE_TRY && child->kind != NODE_FUNCTION) {
            check_before_reruns(repair, child);
        }
    }
}

// What its body throws goes to its own handlers, so the checks stand in those.
static void repair_rerun(Repair *repair, const Node *node) {
    const char *declare = repair->idioms->declare_once;
    repair->failed |= !declare || !node->child || !node->child->child;
    if (repair->failed)
        return;
    insert(repair, node->child->child->span.first, declare, (Str){0});
    check_before_reruns(repair, node);
}

typedef VEC(uint32_t) Parentheses;

static Parentheses find_self_calls(const Repair *repair, const Symbol *function) {
    Parentheses calls = {0};
    Sites sites = summary_sites_in(function->file, function->span);
    EACH (site, sites) {
        if (site->reference || !str_eq(site_name(site), function->name))
            continue;
        Meanings meanings = resolve_chain(code_resolver(repair->code), site->scope, site->text);
        uint32_t open = call_parenthesis(repair->tokens, site->token);
        if (open && meanings_hold(&meanings, function))
            PUSH(code_arena(repair->code), &calls, open);
    }
    return calls;
}

// Takes a parameter for the counter, if the call passes it on with one added.
static bool adopt_parameter(Repair *repair, const Symbol *function, uint32_t open) {
    Span arguments = call_arguments(repair->tokens, open);
    for (uint32_t at = arguments.first; at + 2 < arguments.end; at++) {
        const Symbol *named = symbol_member(function, token_text(repair->tokens, at));
        if (named && named->kind == SYMBOL_PARAMETER && kind_at(repair, at + 1) == TOKEN_PLUS &&
            str_eq(token_text(repair->tokens, at + 2), STR("1"))) {
            repair->counter = named->name;
            return true;
        }
    }
    return false;
}

static size_t count_items(const Repair *repair, uint32_t open) {
    Span items = call_arguments(repair->tokens, open);
    size_t count = !span_empty(items);
    for (uint32_t at = items.first; at + 1 < items.end; at = token_after(repair->tokens, at))
        count += kind_at(repair, at) == TOKEN_COMMA;
    return count;
}

static void repair_recursion(Repair *repair, const Node *node) {
    const Symbol *function = unit_scope(repair->code->unit, node);
    Parentheses calls = find_self_calls(repair, function);
    uint32_t body = start_of_body(repair, node), open = node->name;
    if (calls.len && !repair->lacks_cap && adopt_parameter(repair, function, calls.items[0])) {
        show_line(repair, node->name);
        insert_checks(repair, body);
        return;
    }
    while (open < body && kind_at(repair, open) != TOKEN_OPEN_PAREN)
        open++;
    repair->failed |= !calls.len || open >= body;
    size_t parameters = 0;
    for (const Symbol *each = function->parameter; each; each = each->parameter) {
        repair->failed |= (each->flags & NODE_VARIADIC) != 0;
        parameters = each->position != NO_POSITION ? each->position + 1U : parameters;
    }
    if (repair->failed)
        return;
    append(repair, open, repair->idioms->parameter);
    insert_checks(repair, body);
    EACH (call, calls) {
        repair->failed |=
            !repair->idioms->names_arguments && count_items(repair, *call) != parameters;
        append(repair, *call, repair->idioms->argument);
    }
    if (!repair->idioms->has_defaults)
        PUSH(repair->arena, &repair->lines,
             (Note){unit_place(repair->code->unit, node->name),
                    str_format(repair->arena, "its other callers pass 0 for %.*s",
                               STR_ARG(repair->counter))});
}

// It is the same for every retry in one function, which may be long.
static Str unused_name(const Repair *repair, Str stem) {
    const Resolver *resolver = code_resolver(repair->code);
    Str *name = map_obtain(resolver->arena, resolver->memo, repair->function,
                           (uintptr_t)str_hash(stem), sizeof *name);
    if (name->len)
        return *name;
    *name = stem;
    for (unsigned number = 2; spells(repair, repair->function->span, *name); number++)
        *name = str_format(resolver->arena, "%.*s%u", STR_ARG(stem), number);
    return *name;
}

// The loop, block or function that the construct is, if it is hand-written.
static const Node *node_of(const Unit *unit, const Construct *construct) {
    bool written = !construct->policy.via.len &&
                   (construct->form == FORM_LOOP || construct->form == FORM_RECURSION);
    const Node *node = written ? unit->owners[construct->call] : NULL;
    for (; node; node = node->parent) {
        bool fits = construct->form == FORM_LOOP ? node->kind == NODE_LOOP || node->kind == NODE_TRY
                                                 : node->kind == NODE_FUNCTION;
        if (fits && node->span.first == construct->span.first)
            break;
    }
    return node;
}

Notes write_repair(Arena *arena, const WatchedCode *code, const Construct *construct,
                   bool of_agent) {
    const Unit *unit = code->unit;
    const Node *node = node_of(unit, construct);
    Repair repair = {.arena = arena,
                     .code = code,
                     .tokens = unit->tokens,
                     .idioms = language_idioms(unit->summary->language),
                     .function = node,
                     .lacks_cap = construct->policy.cap == CAP_NONE,
                     .lacks_backoff = !of_agent && construct->policy.wait != WAIT_BACKOFF,
                     .first = STR("0"),
                     .limit = of_agent ? STR("25") : STR("4"),
                     .work = token_text(unit->tokens, construct->targets.items[0].chain.end - 1)};
    if (!node || (!repair.lacks_cap && !repair.lacks_backoff))
        return (Notes){0};
    while (repair.function->kind != NODE_FUNCTION && repair.function->parent)
        repair.function = repair.function->parent;
    repair.counter = unused_name(&repair, of_agent ? STR("step") : STR("attempt"));
    if (node->kind == NODE_FUNCTION)
        repair_recursion(&repair, node);
    else if (node->kind == NODE_TRY)
        repair_rerun(&repair, node);
    else
        repair_loop(&repair, node);
    return repair.failed ? (Notes){0} : repair.lines;
}
