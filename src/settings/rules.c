// The rules' records, which feed --help, SARIF and the settings.
#include "settings/rules.h"

static const Rule rules[RULE_COUNT] = {
    [RULE_STORM] = {"retry-storm", "A paid call is retried with no cap or no backoff",
                    "A model that has done its work charges for it, even if the answer then times "
                    "out or cannot be parsed. With no cap, one bad input is paid for without end. "
                    "With no backoff, a rate limit is answered with more requests.",
                    "Give up after a fixed number of attempts on every failure path, and lengthen "
                    "the wait each time, with some randomness. The SDK's own retry option often "
                    "does both.",
                    true},
    [RULE_STACKING] = {"retry-stacking", "A retry wraps a call that already retries",
                       "Each attempt of the outer retry sets off all the attempts of the inner "
                       "one, so the requests multiply and the limit in the code understates them.",
                       "Keep one layer: turn the SDK's retries off, or remove the retry around it.",
                       false},
    [RULE_PERMANENT_ERROR] = {"retry-permanent-error", "A retry repeats errors that cannot pass",
                              "A request refused with a 400-class status, for a bad key or a "
                              "prompt that is too long, is refused again on every attempt.",
                              "Retry on rate limits, timeouts, lost connections and 5xx only, and "
                              "let other errors through.",
                              false},
    [RULE_BUDGET] =
        {"retry-budget", "One failing call can send more requests than the budget",
         "The attempts of every layer multiply: the retries in the code, the job engine, the "
         "transport and the SDK. Here they come to more than max-requests allows.",
         "Turn the SDK's retries off where another layer does their work, or lower the largest "
         "count.",
         false},
    [RULE_AGENT_LOOP] =
        {"unbounded-agent-loop", "An agent's loop has no step limit",
         "The model is asked again for as long as it wants to go on, with no person in between. "
         "One that keeps calling tools is paid for without end, and each request is longer than "
         "the last.",
         "Stop after a fixed number of steps, a budget of tokens or money, or a deadline.", false},
    [RULE_BLIND_SPOT] =
        {"blind-spot", "A finding could be hiding here",
         "Something that decides whether a paid call is retried could not be read: what the call "
         "runs, the policy of a helper, or code that is past a limit. Silence here does not mean "
         "that all is well.",
         "Ask --why what was seen, and describe the call or the helper in a pattern file. Or check "
         "the cap and the wait by hand, and add an ignore comment.",
         false},
};

const Rule *rule_of(RuleId id) {
    return &rules[id];
}

const char *severity_name(Severity severity) {
    static const char *const names[] = {
        [SEVERITY_NOTE] = "note", [SEVERITY_INFO] = "info", [SEVERITY_WARNING] = "warning"};
    return names[severity];
}
