// A count that is not certain is asked for again, with every setting at its usual value.
#include "path/questions.h"

void read_usual_attempts(const Survey *survey, Policy *policy) {
    Survey usual = *survey;
    usual.takes_defaults = true;
    Cycles cycles = find_cycles(&usual);
    Failures failures = failed_cycles(&cycles);
    Policy again = {0};
    if (failures.cycles.len && read_cap(&cycles, failures.cycles, &again) == CAPPED) {
        policy->attempts = again.attempts;
        policy->by_default = again.by_default;
    }
}
