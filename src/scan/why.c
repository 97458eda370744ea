#include "scan/why.h"

#include "facts/call.h"
#include "facts/flat.h"
#include "facts/flat_parts.h"
#include "judge/judge.h"
#include "judge/library.h"
#include "paid/reasons.h"
#include "rules/wording.h"

typedef struct {
    const LineQuestion *question;
    Judge *judge;
    const Unit *unit;
    Arena *arena;
    Notes *notes;
} Answer;

__attribute__((format(printf, 3, 4))) static void say(Answer *answer, Place at, const char *format,
                                                      ...) {
    Buffer text = {.arena = answer->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    PUSH(answer->arena, answer->notes, (Note){at, buffer_str(&text)});
}

static bool is_asked(const Answer *answer, Place at) {
    return at.line == answer->question->line;
}

static const Payment *payment_at(const Answer *answer, const Site *site) {
    EACH (payment, answer->question->payments)
        if ((*payment)->site == site)
            return *payment;
    return NULL;
}

static void explain_payment(Answer *answer, const Payment *payment) {
    Arena *arena = answer->arena;
    for (; payment->next; payment = payment->next)
        say(answer, site_place(answer->judge, payment->site), "%.*s leads to a paid call%s",
            STR_ARG(payment_name(arena, payment)),
            payment->guessed ? ", by a guess from its name alone" : "");
    say(answer, site_place(answer->judge, payment->site), "%.*s is paid: it matches %s, the %.*s",
        STR_ARG(payment_name(arena, payment)), name_pattern(arena, payment->pattern).ptr,
        STR_ARG(payment->pattern->title));
}

static void explain_dead_end(Answer *answer, const Site *site) {
    const Symbol *callee;
    Str reason = where_chain_ends(&answer->judge->resolver, site, &callee);
    say(answer, site_place(answer->judge, site), "%.*s is not known to be paid: %.*s",
        STR_ARG(payment_name(answer->arena, &(Payment){.site = site})), STR_ARG(reason));
    const Unit *home = callee ? unit_lexed(answer->judge, callee->file) : NULL;
    if (home)
        say(answer, unit_place(home, callee->span.first), "it is defined here");
}

// A summary keeps arguments only where some pattern needs them, and the next one may.
static Site with_arguments(const Answer *answer, const Site *site) {
    Site whole = *site;
    if (!site->reference && !site->arguments.len)
        whole.arguments = flat_last_group(site_call_text(answer->judge, answer->unit, site));
    return whole;
}

static void explain_call(Answer *answer, const Site *site) {
    const Payment *payment = payment_at(answer, site);
    if (site->reference && !payment)
        return;
    if (payment)
        explain_payment(answer, payment);
    else
        explain_dead_end(answer, site);
    Site whole = with_arguments(answer, site);
    StrList lines = compare_with_patterns(&answer->judge->resolver, &whole, payment);
    EACH (line, lines)
        say(answer, site_place(answer->judge, site), "  %.*s", STR_ARG(*line));
}

// Those whose name is on the line; or else, as a finding points there, whose chain starts on it.
static void explain_calls(Answer *answer) {
    EACH (site, answer->unit->summary->sites)
        if (is_asked(answer, unit_place(answer->unit, site->token)) ||
            (payment_at(answer, site) && is_asked(answer, site_place(answer->judge, site))))
            explain_call(answer, site);
}

static void explain_retries(Answer *answer) {
    uint32_t line = answer->question->line;
    EACH (finding, answer->question->findings) {
        const Extent *lines = finding->extents.items;
        if (finding->at.file != answer->unit->summary->source || lines->first_line > line ||
            line > lines->last_line)
            continue;
        say(answer, finding->at, "%.*s [%s, %s]", STR_ARG(finding->message),
            rule_of(finding->rule)->id,
            finding->severity == SEVERITY_NOTE ? "no finding" : severity_name(finding->severity));
        if (finding->rule == RULE_STORM)
            EACH (note, finding->explanation)
                say(answer, note->at, "  %.*s", STR_ARG(note->text));
    }
}

// What the user's `[retry]` patterns make of a decorator or wrapper that was passed over.
static void explain_libraries(Answer *answer, const Decision *decision) {
    const Resolver *resolver = &answer->judge->resolver;
    WatchedCode code = {answer->judge, answer->unit, {0}, NULL};
    RetryUse use = decision->form == FORM_DECORATOR ? USE_DECORATOR : USE_WRAPPER;
    const char *key = use == USE_DECORATOR ? "decorator" : "wrapper";
    Str chain = written_chain(resolver->arena, answer->unit->summary, decision->chain);
    say(answer, decision->construct, "  chain: %.*s", STR_ARG(chain));
    RetryPatterns all = libraries_with(&code, use);
    EACH (library, all) {
        const Section *section = &(*library)->section;
        if (section->built_in)
            continue;
        const char *name = name_pattern(resolver->arena, section).ptr;
        if (!found_in(resolver, (*library)->uses[use], chain))
            say(answer, decision->construct, "  %s: `%s` does not match the end of the chain", name,
                key);
        else if (!is_marked(resolver, answer->unit->summary, (SymbolList){0}, section->marker))
            say(answer, decision->construct, "  %s: `marker` matches no import of this file", name);
        else
            say(answer, decision->construct,
                "  %s: `%s` matches, but its `policy` is not found, it allows one attempt, or no "
                "failure reaches it",
                name, key);
    }
}

static bool explain_passed_over(Answer *answer) {
    Decisions decisions = explain_file(answer->judge->resolver.arena, answer->judge,
                                       answer->unit->summary, answer->question->payments);
    bool starts_here = false;
    EACH (decision, decisions) {
        starts_here |= is_asked(answer, decision->construct);
        if (decision->is_retry ||
            !(is_asked(answer, decision->construct) || is_asked(answer, decision->call)))
            continue;
        say(answer, decision->construct, "this %s is no retry of the call on line %u: %s",
            form_name(decision->form), decision->call.line, decision->reason);
        if (decision->form == FORM_DECORATOR || decision->form == FORM_WRAPPER)
            explain_libraries(answer, decision);
    }
    return starts_here;
}

// A loop or function that starts on the line, and that was never judged.
static void explain_unjudged(Answer *answer, const Node *node) {
    const Unit *unit = answer->unit;
    bool is_loop = node->kind == NODE_LOOP;
    if ((is_loop || (node->kind == NODE_FUNCTION && node->name)) &&
        is_asked(answer, unit_place(unit, is_loop ? node->span.first : node->name))) {
        const Payment *first = NULL;
        EACH (payment, answer->question->payments)
            if (!first && span_holds(node->span, (*payment)->site->token))
                first = *payment;
        Place at = unit_place(unit, node->span.first);
        const char *kind = is_loop ? "loop" : "function";
        if (first)
            say(answer, at, "this %s holds a paid call, on line %u", kind,
                site_place(answer->judge, first->site).line);
        else
            say(answer, at,
                "this %s holds no call that is known to be paid; ask about the line of one", kind);
    }
    EACH_CHILD (child, node)
        explain_unjudged(answer, child);
}

void explain_line(const LineQuestion *question, Arena *arena, Notes *notes) {
    Worker *worker = question->worker;
    Judge judge = {.resolver = resolver_of(question->program, worker),
                   .read = worker->sources->read,
                   .reader_context = worker->sources->context};
    const SourceFile *source = question->program->files.items[question->file];
    const Summary *summary = program_summary(&judge.resolver, question->file);
    Answer answer = {question, &judge, summary ? unit_of(&judge, summary) : NULL, arena, notes};
    if (answer.unit) {
        explain_calls(&answer);
        explain_retries(&answer);
        const Node *root = answer.unit->owners[0];
        if (!explain_passed_over(&answer))
            explain_unjudged(&answer, root);
        if (!notes->len)
            say(&answer, (Place){source, question->line, 1, 0},
                "there is no call, loop or retry on this line");
    }
    worker_finish_job(worker, source);
}
