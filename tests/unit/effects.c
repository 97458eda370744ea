// What a helper does to a retry is read from its body. Each case puts a helper called `step`, whose
// name says nothing, on the failure path of the same endless loop.
#include "analysis.h"
#include "check.h"

static Arena arena;
static Analyst analyst;

// What the finding says after "retried with", up to its worst case.
static Str verdict(const char *helpers, const char *on_failure) {
    Str source = str_format(&arena,
                            "import openai, time\n"
                            "client = openai.OpenAI(max_retries=0)\n"
                            "%s\n"
                            "def ask(text):\n"
                            " n = 0\n"
                            " box = {'used': 0, 'most': 3}\n"
                            " while True:\n"
                            "  try:\n"
                            "   return client.responses.create(model='gpt-4o', input=text)\n"
                            "  except openai.APIError:\n"
                            "   %s\n",
                            helpers, on_failure);
    Findings findings = analyse(&arena, analyst, file_type_of_path(STR("a.py")), source);
    if (!findings.len)
        return STR("no retry");
    Str message = findings.items[0].message;
    while (message.len && !str_starts(message, STR("with ")))
        message = str_from(message, 1);
    size_t len = 0;
    while (len < message.len && message.ptr[len] != ',' && message.ptr[len] != '(')
        len++;
    return str_trim((Str){message.ptr, len});
}

#define UNCAPPED "with no cap and no backoff"
#define CAPPED "with no backoff"
#define BACKS_OFF "with no cap"

static void counts(void) {
    const char *tested = "step(box)\n   if box['used'] > box['most']: raise";
    CHECK_TEXT(verdict("def step(b): b['used'] += 1", tested), CAPPED);
    CHECK_TEXT(verdict("def step(b): b['used'] -= 1", tested), UNCAPPED);
    CHECK_TEXT(verdict("def step(b): b['used'] += 1; b['most'] += 1", tested), UNCAPPED);
    CHECK_TEXT(verdict("def step(b): b['used'] = 1", tested), UNCAPPED);
    CHECK_TEXT(verdict("def add(b): b['used'] += 1\ndef step(b): add(b)", tested), CAPPED);
    CHECK_TEXT(verdict("def step(k): k += 1", "step(n)\n   if n > 3: raise"), UNCAPPED);
    CHECK_TEXT(verdict("def step(k): return k + 1", "n = step(n)\n   if n > 3: raise"), CAPPED);
}

static void tests_and_throws(void) {
    const char *asks = "n += 1\n   if step(n): raise", *tells = "n += 1; step(n)";
    CHECK_TEXT(verdict("def step(k): return k > 3", asks), CAPPED);
    CHECK_TEXT(verdict("def step(k): return k < 0", asks), UNCAPPED);
    CHECK_TEXT(verdict("def step(k): return k > 3", tells), UNCAPPED);
    CHECK_TEXT(verdict("def step(k):\n if k > 3: raise ValueError()", tells), CAPPED);
    CHECK_TEXT(verdict("def step(k): raise ValueError()", tells), "no retry");
}

static void waits(void) {
    CHECK_TEXT(verdict("def step(k): time.sleep(2 ** k)", "n += 1; step(n)"), BACKS_OFF);
    CHECK_TEXT(verdict("def step(k): time.sleep(2 ** k)", "n += 1; step(1)"), UNCAPPED);
    CHECK_TEXT(verdict("def step(k): time.sleep(2)", "n += 1; step(n)"), UNCAPPED);
    CHECK_TEXT(verdict("def step(k): return 2 * k", "n += 1; time.sleep(step(n))"), BACKS_OFF);
}

static void names_count_only_where_there_is_no_body(void) {
    const char *asks = "if not should_retry(): raise";
    CHECK_TEXT(verdict("from elsewhere import should_retry", asks), CAPPED);
    CHECK_TEXT(verdict("def should_retry(): return True", asks), UNCAPPED);
    CHECK_TEXT(verdict("from elsewhere import backoff", "backoff()"), BACKS_OFF);
    CHECK_TEXT(verdict("def backoff(): print('again')", "backoff()"), UNCAPPED);
}

int main(void) {
    analyst = analyst_new();
    counts();
    tests_and_throws();
    waits();
    names_count_only_where_there_is_no_body();
    analyst_free(analyst);
    arena_free(&arena);
    return check_report();
}
