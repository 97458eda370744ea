#include "path/changes.h"

#include "facts/flat.h"
#include "facts/phrase.h"
#include "names/constant.h"

Str node_text(const WatchedCode *code, const Node *node, Span span) {
    return flatten(code_arena(code), code->unit->tokens, node, span, FLAT_STATEMENT);
}

bool split_assignment(Str text, Str *left, Str *right) {
    return phrase_split(text, STR("="), left, right) && left->len &&
           !strchr("!<>+-*.", left->ptr[left->len - 1]) && !str_starts(*right, STR("=")) &&
           !str_starts(*right, STR(">"));
}

Truth truth_of_literal(Str value) {
    if (!value.len || str_eq(value, STR("false")) || str_eq(value, STR("null")) ||
        str_eq(value, STR("0")))
        return TRUTH_FALSE;
    return str_eq(value, STR("true")) || str_eq(value, STR("1")) ? TRUTH_TRUE : TRUTH_UNKNOWN;
}

static Change step(Str name, bool down, Str by) {
    bool counts = by.len && (is_digit(by.ptr[0]) || phrase_is_chain(by));
    return (Change){name, by, down ? CHANGE_DOWN : CHANGE_UP, counts, str_eq(by, STR("1")), false};
}

static bool doubled_sign(Str text) {
    return str_starts(text, STR("++")) || str_starts(text, STR("--"));
}

// The operand that begins `text`.
static Str first_operand(Str text) {
    size_t end = 0;
    while (end < text.len && !strchr(",;)<>=&|", text.ptr[end]))
        end = phrase_skip(text, end);
    return str_slice(text, 0, end);
}

// `queue.pop()`, or `array_pop(queue)`.
static void add_method_step(const WatchedCode *code, Str name, Str after, Changes *changes) {
    Str object = str_before_last(name, '.'), method = str_after_last(name, '.');
    if (!object.len && str_starts(after, STR("(")) &&
        code_speaks_of(code, EVIDENCE_SHRINKS, method))
        object = phrase_next_name(&after);
    if (!object.len || is_upper(object.ptr[0]))
        return;
    bool down = code_speaks_of(code, EVIDENCE_SHRINKS, method);
    if (down || code_speaks_of(code, EVIDENCE_GROWS, method)) {
        Change change = step(object, down, (Str){0});
        change.numeric = code_speaks_of(code, EVIDENCE_ATTEMPT, object);
        PUSH(code_arena(code), changes, change);
    }
}

void add_steps(const WatchedCode *code, Str text, Changes *changes) {
    Str after = text;
    for (Str name = phrase_next_name(&after); name.len; name = phrase_next_name(&after)) {
        size_t at = (size_t)(name.ptr - text.ptr);
        bool operand_before = at > 2 && (is_name_byte(text.ptr[at - 3]) || text.ptr[at - 3] == ')');
        if (at >= 2 && doubled_sign(str_from(text, at - 2)) && !operand_before) {
            PUSH(code_arena(code), changes, step(name, text.ptr[at - 1] == '-', STR("1")));
        } else if (doubled_sign(after) && (after.len == 2 || !is_name_byte(after.ptr[2]))) {
            Change change = step(name, after.ptr[0] == '-', STR("1"));
            change.postfix = true;
            PUSH(code_arena(code), changes, change);
        } else if (after.len > 2 && after.ptr[1] == '=' && strchr("+-*", after.ptr[0])) {
            PUSH(code_arena(code), changes,
                 step(name, after.ptr[0] == '-', first_operand(str_from(after, 2))));
        } else if (str_starts(after, STR("<<="))) {
            Change change = step(name, false, first_operand(str_from(after, 3)));
            change.by_one = false;
            PUSH(code_arena(code), changes, change);
        } else if (str_starts(after, STR("(")) ||
                   (!after.len && code->unit->summary->language->bare_calls)) {
            add_method_step(code, name, after, changes);
        }
    }
}

// `n = n + 1`, `delay = min(delay * 2, 60)`, `turns = turns[1:]`.
static Change self_assignment(const WatchedCode *code, Str name, Str value) {
    Str tail = str_starts(value, name) ? str_from(value, name.len) : (Str){0};
    if (tail.len > 1 && (tail.ptr[0] == '+' || tail.ptr[0] == '-') && tail.ptr[1] != '[')
        return step(name, tail.ptr[0] == '-', str_from(tail, 1));
    bool shrinks = str_starts(tail, STR("[")) || code_speaks_of(code, EVIDENCE_SHRINKS, value);
    Change change = step(name, shrinks, (Str){0});
    change.value = value;
    change.numeric = !shrinks && (str_contains(value, STR("*")) || str_contains(value, STR("+1")) ||
                                  str_contains(value, STR("-1")));
    return change;
}

// `n = n || 3` gives a default, and moves nothing.
static bool gives_default(Str name, Str value) {
    Str tail = str_starts(value, name) ? str_from(value, name.len) : STR("?");
    return !tail.len || str_starts(tail, STR("||")) || str_starts(tail, STR("??")) ||
           str_starts(tail, STR("==null"));
}

void add_assignment(const WatchedCode *code, Str targets, Str value, Changes *changes) {
    for (Str chain = phrase_next_chain(&targets); chain.len; chain = phrase_next_chain(&targets)) {
        Str groups = chain, name = phrase_next_name(&groups);
        if (str_starts(groups, STR("("))) { // a pattern such as `Ok(reply)`
            add_assignment(code, groups, value, changes);
        } else if (groups.len && !phrase_mentions(value, name)) { // only a part of it is set
            PUSH(code_arena(code), changes,
                 (Change){.name = name,
                          .value = CONCAT(code_arena(code), STR("["), value, STR("]")),
                          .kind = CHANGE_SET});
        } else if (!gives_default(name, value)) {
            bool builds = phrase_mentions(value, name);
            PUSH(code_arena(code), changes,
                 builds ? self_assignment(code, name, value)
                        : (Change){.name = name, .value = value, .kind = CHANGE_SET});
        }
    }
}

// A factor of one, or a step of zero, as a helper's default often is.
static bool changes_nothing(const WatchedCode *code, const Node *node, Str by) {
    Constant constant = constant_nearby(code_inquiry(code), code_view(code, node), by);
    return constant.kind == CONSTANT_NUMBER &&
           constant.number == (node->op == TOKEN_SCALE_ASSIGN ? 1 : 0);
}

// `static $n = 0` takes effect only once.
static bool is_static_local(const WatchedCode *code, const Node *node) {
    return !span_empty(node->target) && !(node->flags & NODE_DECLARES) &&
           code->unit->tokens->items[node->target.first].kind == TOKEN_MODIFIER;
}

Changes statement_changes(const WatchedCode *code, const Node *node) {
    Changes changes = {0};
    if (is_static_local(code, node))
        return changes;
    Str value = node_text(code, node, node->value), targets = node_text(code, node, node->target);
    add_steps(code, value, &changes);
    bool counts = node->op == TOKEN_INCREMENT || node->op == TOKEN_DECREMENT;
    if (counts || (node->op > TOKEN_ASSIGN && node->op <= TOKEN_SCALE_ASSIGN)) {
        bool down = node->op == TOKEN_DECREMENT || node->op == TOKEN_SUBTRACT_ASSIGN;
        Change change = step(phrase_next_name(&targets), down, counts ? STR("1") : value);
        change.by_one &= node->op != TOKEN_SCALE_ASSIGN;
        bool shifts = node->op == TOKEN_SCALE_ASSIGN && !span_empty(node->value) &&
                      token_text(code->unit->tokens, node->value.first - 1).len == 3;
        if (counts || shifts || !changes_nothing(code, node, value))
            PUSH(code_arena(code), &changes, change);
    } else if (node->op != TOKEN_DEFAULT_ASSIGN) {
        add_assignment(code, targets, value, &changes);
    }
    return changes;
}

Str touched_object(const WatchedCode *code, const Node *statement) {
    Str text = node_text(code, statement,
                         span_empty(statement->target) ? statement->value : statement->target);
    Str name = phrase_next_name(&text);
    if (str_starts(text, STR(" "))) // after a word such as `del`
        name = phrase_next_name(&text);
    return str_starts(text, STR("(")) ? str_before_last(name, '.') : name;
}

Changes clause_changes(const WatchedCode *code, Str clause) {
    Changes changes = {0};
    while (clause.len) {
        Str whole = clause, item = phrase_next_item(&clause), left, right;
        if (phrase_is_chain(item) && !phrase_last_step(item).called &&
            split_assignment(whole, &left, &right)) {
            item = whole; // `n, wait = n + 1, wait * 2`
            clause = (Str){0};
        }
        if (split_assignment(item, &left, &right))
            add_assignment(code, str_after_last(left, ' '), right, &changes);
        else
            add_steps(code, item, &changes);
    }
    return changes;
}
