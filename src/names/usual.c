#include "names/usual.h"

#include "facts/flat_parts.h"

enum { DEEPEST = 32, MOST_EFFORT = 400, HIGHEST_POWER = 64 };

// A variable whose values are being read, with what the earlier ones came to.
typedef struct Open {
    const Symbol *symbol;
    Constant so_far;
    const struct Open *outer;
} Open;

typedef struct {
    const Resolver *resolver;
    View view;
    GivenFinder finder;
    const Open *open;
    int *effort;
    int depth;
    bool traced; // so its names are looked up no more
} CountReader;

// The values that one thing may have.
typedef struct {
    Constant greatest;
    size_t numbers, unknowns; // `numbers` counts those that differ
    bool null;
} Tally;

static Constant read_text(CountReader at, Str text);

static bool is_number(Constant constant) {
    return constant.kind == CONSTANT_NUMBER;
}

static Constant by_default(Constant constant) {
    constant.only_default = true;
    return constant;
}

static bool speaks(CountReader at, Evidence evidence, Str name) {
    return speaks_of(at.resolver, at.view.scope, evidence, name);
}

static void tally_add(Tally *tally, Constant value) {
    tally->null |= value.kind == CONSTANT_NULL;
    tally->unknowns += !is_number(value) && value.kind != CONSTANT_NULL;
    if (!is_number(value))
        return;
    tally->numbers += !tally->numbers || value.number != tally->greatest.number;
    if (!is_number(tally->greatest) || value.number > tally->greatest.number)
        tally->greatest = value;
}

// One number beside values that cannot be seen is their default, unless it is only a floor.
static Constant tally_result(const Tally *tally) {
    if (!tally->numbers)
        return (Constant){.kind =
                              tally->null && !tally->unknowns ? CONSTANT_NULL : CONSTANT_UNKNOWN};
    if (tally->unknowns && (tally->numbers > 1 || tally->greatest.number <= 1))
        return (Constant){0};
    return tally->unknowns || tally->null ? by_default(tally->greatest) : tally->greatest;
}

static Constant or_else(Constant first, Constant second, bool on_zero) {
    return is_number(first) && (first.number != 0 || !on_zero) ? first : by_default(second);
}

// Where the last of `signs` stands alone outside brackets, with an operand on its left; or 0.
static size_t find_sign(Str text, const char *signs) {
    size_t found = 0;
    for (size_t at = 0; at + 1 < text.len; at = flat_skip(text, at))
        if (at && text.ptr[at] && strchr(signs, text.ptr[at]) && text.ptr[at + 1] != text.ptr[at] &&
            !strchr("+-*|?", text.ptr[at - 1]))
            found = at;
    return found;
}

// Splits at the first `word` outside brackets.
static bool split_at_word(Str text, Str word, Str *left, Str *right) {
    for (size_t at = 0; at + word.len < text.len; at = flat_skip(text, at)) {
        if (at && !is_name_byte(text.ptr[at - 1]) && text.ptr[at - 1] != '.' &&
            str_starts(str_from(text, at), word) && !is_name_byte(text.ptr[at + word.len])) {
            *left = str_trim(str_slice(text, 0, at));
            *right = str_trim(str_from(text, at + word.len));
            return true;
        }
    }
    return false;
}

// A test of one of the two values only asks whether it is set.
static Constant read_choice(CountReader at, Str test, Str first, Str second) {
    Constant one = read_text(at, first), other = read_text(at, second);
    if (flat_is_chain(first) && flat_mentions(test, first))
        return or_else(one, other, false);
    if (flat_is_chain(second) && flat_mentions(test, second))
        return or_else(other, one, false);
    Tally tally = {0};
    tally_add(&tally, one);
    tally_add(&tally, other);
    return tally_result(&tally);
}

static Constant read_extreme(CountReader at, Str operands, Str receiver, bool greatest) {
    Constant best = read_text(at, flat_next_item(&operands));
    for (Str rest = operands.len ? operands : receiver; rest.len && is_number(best);) {
        Constant next = read_text(at, flat_next_item(&rest));
        bool only_default = best.only_default || next.only_default;
        if (!is_number(next) || (next.number > best.number) == greatest)
            best = next;
        best.only_default = only_default;
    }
    return best;
}

static Str traced_text(CountReader at, Str text) {
    return at.traced ? text : trace(at.resolver, at.view, text, TRACE_VALUES).text;
}

static Constant read_traced(CountReader at, Str traced) {
    at.traced = true;
    return read_text(at, traced);
}

static Constant read_size(CountReader at, Str collection) {
    Str list = flat_unwrap(traced_text(at, collection)), items = flat_last_group(list);
    bool is_list = str_starts(list, STR("[")) && !str_contains(list, STR("...")) &&
                   !str_contains(list, STR(" in ")) &&
                   (flat_skip(list, 0) == list.len || str_ends(list, STR("}")));
    Constant size = {.kind = is_list && items.len ? CONSTANT_NUMBER : CONSTANT_UNKNOWN};
    for (; items.len; size.number++)
        flat_next_item(&items);
    return size;
}

// The member of an object that is written out; `key` is in quotes.
static Constant read_member(CountReader at, Str object, Str key) {
    if (!object.len || key.len < 3 || key.ptr[0] != '"')
        return (Constant){0};
    Str whole = flat_unwrap(traced_text(at, object));
    return read_traced(at, flat_value_of(whole, str_slice(key, 1, key.len - 1)));
}

// `getenv("NAME", 3)`, `Field(default=3)`, `option("--tries", 3)`
static Constant read_setting(CountReader at, Str receiver, Str name, Str arguments) {
    Str first = {0}, last = {0};
    size_t count = 0;
    while (arguments.len) {
        Str item = flat_next_item(&arguments), key = flat_take_key(&item);
        if (key.len && speaks(at, EVIDENCE_DEFAULT_OPTION, key))
            return by_default(read_text(at, item));
        if (!key.len)
            *(count++ ? &last : &first) = item;
    }
    if (!speaks(at, EVIDENCE_READS_DEFAULT, name) && !speaks(at, EVIDENCE_SETTING_READ, name))
        return (Constant){0};
    if (count < 2 && first.len && !is_digit(first.ptr[0]))
        return read_member(at, receiver, first);
    return or_else(read_member(at, receiver, first), read_text(at, count < 2 ? first : last),
                   false);
}

static Constant read_givens(CountReader at, const Symbol *symbol, Str name) {
    if (!at.finder.find)
        return (Constant){0};
    Givens givens = at.finder.find(at.finder.context, symbol, name, at.view.scope);
    Tally tally = {0};
    EACH (given, givens) {
        at.view = (View){given->scope, NULL};
        tally_add(&tally, read_text(at, given->text));
    }
    return by_default(tally_result(&tally));
}

static Constant read_variable(CountReader at, const Symbol *symbol) {
    for (const Open *open = at.open; open; open = open->outer)
        if (open->symbol == symbol)
            return open->so_far;
    Open open = {symbol, {.kind = CONSTANT_NULL}, at.open};
    at.open = &open;
    Tally tally = {0};
    bool is_parameter = symbol->kind == SYMBOL_PARAMETER, passed = false;
    for (const Frame *frame = at.view.frames; frame && is_parameter && !passed;
         frame = frame->next) {
        Str given =
            frame->callee == symbol->parent ? passed_argument(symbol, frame->arguments) : (Str){0};
        CountReader caller = at;
        caller.view = frame->caller;
        passed = given.len > 0;
        if (passed && symbol->flags & NODE_NAMED_ONLY && symbol->position != NO_POSITION)
            return (Constant){0}; // a key of an object, which a trace takes out
        if (passed)
            tally_add(&tally, read_text(caller, given));
    }
    for (const Value *value = symbol->values; value; value = value->next) {
        bool is_default = is_parameter && span_holds(symbol->span, value->token);
        if (value->kind != VALUE_ASSIGNED || (is_default && passed))
            continue;
        open.so_far = tally_result(&tally);
        at.view.scope = value->scope;
        tally_add(&tally, read_text(at, value->text));
    }
    Constant result = tally_result(&tally);
    if (symbol->stepped)
        return (Constant){0};
    if (is_number(result) || passed || (!is_parameter && symbol->parent->kind != SYMBOL_CLASS))
        return result;
    Constant given = read_givens(at, symbol, symbol->name);
    return is_number(given) ? given : result;
}

static Constant read_declared(CountReader at, Str chain, Str name) {
    Meanings meanings = resolve_chain(at.resolver, at.view.scope, chain);
    Tally tally = {0};
    EACH (meaning, meanings)
        if ((*meaning)->kind == SYMBOL_VARIABLE || (*meaning)->kind == SYMBOL_PARAMETER)
            tally_add(&tally, read_variable(at, *meaning));
    bool undeclared = !tally.numbers && !tally.unknowns && !tally.null;
    return undeclared && name.len < chain.len ? read_givens(at, NULL, name) : tally_result(&tally);
}

// A trace knows what an object was built with, but runs the values of a variable together.
static Constant read_name(CountReader at, Str chain, Str name) {
    if (at.traced)
        return (Constant){0};
    bool alone = name.len == chain.len;
    Constant first =
        alone ? read_declared(at, chain, name) : read_traced(at, traced_text(at, chain));
    if (is_number(first))
        return first;
    Constant second =
        alone ? read_traced(at, traced_text(at, chain)) : read_declared(at, chain, name);
    return is_number(second) ? second : first;
}

static Constant read_call(CountReader at, Str text, Str receiver, Str name, Str arguments) {
    Str rest = arguments, first = flat_next_item(&rest);
    if (first.len && !rest.len && speaks(at, EVIDENCE_FALLS_BACK, name))
        return or_else(read_text(at, receiver), read_text(at, first), false);
    if (speaks(at, EVIDENCE_GREATEST, name) || speaks(at, EVIDENCE_LEAST, name))
        return read_extreme(at, arguments, receiver, speaks(at, EVIDENCE_GREATEST, name));
    if (speaks(at, EVIDENCE_CONVERSION, name) || speaks(at, EVIDENCE_SAME_NUMBER, name)) {
        Constant converted = read_text(at, first.len ? first : receiver);
        if (is_number(converted))
            return converted;
    }
    if (speaks(at, EVIDENCE_SIZE, name))
        return read_size(at, first.len ? first : receiver);
    Constant setting = read_setting(at, receiver, name, arguments);
    return is_number(setting) || at.traced ? setting : read_traced(at, traced_text(at, text));
}

// An operand, by its last step.
static Constant read_operand(CountReader at, Str text) {
    size_t dot = 0, name_end = 0, last_group = 0;
    for (size_t i = 0; i < text.len; i = flat_skip(text, i)) {
        if (text.ptr[i] == '.')
            dot = i + 1, name_end = last_group = 0;
        else if (text.ptr[i] == '(' || text.ptr[i] == '[')
            name_end = name_end ? name_end : i, last_group = i;
    }
    Str receiver = str_slice(text, 0, dot ? dot - 1 : 0);
    Str name = str_slice(text, dot, name_end ? name_end : text.len);
    if (!last_group && receiver.len &&
        (speaks(at, EVIDENCE_CONVERSION, name) || speaks(at, EVIDENCE_SAME_NUMBER, name)))
        return read_text(at, receiver);
    if (!last_group && receiver.len && speaks(at, EVIDENCE_SIZE, name))
        return read_size(at, receiver);
    if (!last_group)
        return read_name(at, text, name);
    Str inside = flat_last_group(text);
    if (text.ptr[last_group] == '(')
        return read_call(at, text, receiver, name, inside);
    Constant member = read_member(at, str_slice(text, 0, last_group), inside);
    if (is_number(member) || at.traced || inside.len < 3 || inside.ptr[0] != '"')
        return member;
    return read_givens(at, NULL, str_slice(inside, 1, inside.len - 1));
}

static Constant read_sum(CountReader at, Str text, size_t sign) {
    Constant left = read_text(at, str_slice(text, 0, sign));
    Constant right = is_number(left) ? read_text(at, str_from(text, sign + 1)) : left;
    if (!is_number(right))
        return (Constant){0};
    left.only_default |= right.only_default;
    left.number = text.ptr[sign] == '+'   ? left.number + right.number
                  : text.ptr[sign] == '-' ? left.number - right.number
                                          : left.number * right.number;
    return left;
}

static Constant read_power(CountReader at, Str base_text, Str exponent_text) {
    Constant base = read_text(at, base_text), exponent = read_text(at, exponent_text);
    if (!is_number(base) || !is_number(exponent) || exponent.number > HIGHEST_POWER)
        return (Constant){0};
    Constant power = {CONSTANT_NUMBER, 1, base.only_default || exponent.only_default, {0}};
    for (int i = 0; i < exponent.number; i++)
        power.number *= base.number;
    return power;
}

static Constant read_alternatives(CountReader at, Str text) {
    Tally tally = {0};
    for (size_t bar; (bar = find_sign(text, "|")); text = str_slice(text, 0, bar))
        tally_add(&tally, read_text(at, str_from(text, bar + 1)));
    tally_add(&tally, read_text(at, text));
    return tally_result(&tally);
}

static Constant read_text(CountReader at, Str text) {
    Str left, right, last;
    text = flat_unwrap(text);
    if (!text.len || at.depth++ == DEEPEST || (*at.effort)-- <= 0)
        return (Constant){0};
    Constant plain = constant_in(at.resolver, at.view.scope, text);
    if (plain.kind != CONSTANT_UNKNOWN && !plain.only_default)
        return plain;
    if (at.traced && find_sign(text, "|"))
        return read_alternatives(at, text);
    if (flat_split(text, STR(","), &left, &right)) // of several values, a variable has the first
        return read_text(at, left);
    if (split_at_word(text, STR("if"), &left, &right) &&
        split_at_word(right, STR("else"), &right, &last))
        return read_choice(at, right, left, last);
    size_t sign = find_sign(text, "?");
    if (sign && flat_split(str_from(text, sign + 1), STR(":"), &left, &right))
        return read_choice(at, str_slice(text, 0, sign), left, right);
    if (flat_split(text, STR("??"), &left, &right))
        return or_else(read_text(at, left), read_text(at, right), false);
    if (flat_split(text, STR("||"), &left, &right))
        return or_else(read_text(at, left), read_text(at, right), true);
    if ((sign = find_sign(text, "+-")) || (sign = find_sign(text, "*")))
        return read_sum(at, text, sign);
    if (flat_split(text, STR("**"), &left, &right))
        return read_power(at, left, right);
    if (split_at_word(text, STR("as"), &left, &right))
        return read_text(at, left);
    size_t prefix = flat_skip(text, 0); // a cast, or a pointer's sign
    if (prefix < text.len && strchr("(*&", text.ptr[0]) && !strchr(".[", text.ptr[prefix]))
        return read_text(at, str_from(text, prefix));
    return read_operand(at, text);
}

Constant usual_in(const Resolver *resolver, const Symbol *scope, Str traced) {
    int effort = MOST_EFFORT;
    return read_traced((CountReader){resolver, {scope, NULL}, .effort = &effort}, traced);
}

Constant usual_of(const Resolver *resolver, View view, Str text, GivenFinder finder) {
    Constant certain = constant_of(resolver, view, text);
    if (certain.kind == CONSTANT_ENDLESS || (is_number(certain) && !certain.only_default))
        return certain;
    int effort = MOST_EFFORT;
    Constant usual = read_text((CountReader){resolver, view, finder, .effort = &effort}, text);
    return is_number(usual) ? usual : certain;
}

uint64_t usual_attempts(Constant usual, int plus) {
    double count = usual.number + plus;
    bool whole = is_number(usual) && count >= 1 && count <= (double)MOST_ATTEMPTS &&
                 (double)(uint64_t)count == count;
    return whole ? (uint64_t)count : ATTEMPTS_UNKNOWN;
}
