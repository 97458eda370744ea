// The failure path. A walk carries a set of states through a construct twice: from its start to
// the target call and on to the way back, then round to the call again. What arrives is a cycle.
#ifndef PATH_WALK_H
#define PATH_WALK_H

#include "path/roles.h"

typedef enum __attribute__((packed)) { PHASE_BEFORE, PHASE_CALLED, PHASE_AGAIN } Phase;

// In rising order of certainty.
typedef enum __attribute__((packed)) {
    FAILURE_NONE,
    FAILURE_DOUBT,   // the answer was tested, but we cannot tell for what
    FAILURE_PENDING, // the loop's own condition finds no answer yet
    FAILURE_ANSWER,  // the answer is missing or invalid
    FAILURE_ERROR,   // an exception, an error value or an error status
} Failure;

typedef enum {
    MARK_PROGRESS = 1 << 0,  // a tool ran, or the answer asked for more
    MARK_FRESH = 1 << 1,     // new input was taken
    MARK_PERSON = 1 << 2,    // a person had to act
    MARK_BOUNDED = 1 << 3,   // it passed a helper that may give up, or a branch that is taken once
    MARK_REQUEST = 1 << 4,   // what failed may be the request, not just the use of its answer
    MARK_ANY_ERROR = 1 << 5, // whatever its status
    MARK_SORTED = 1 << 6,    // the kind of error was then tested
} Mark;

// A set of the construct's limit tests.
typedef uint32_t TestSet;
enum { MAX_TESTS = 32 };

// All that is known of one path, since the call. States that differ only in `note` are one.
typedef struct {
    RoleSet up, down, reset;
    RoleSet early; // stepped before the first call
    RoleSet truthy, falsy;
    TestSet took_true, took_false;
    TestSet after_step; // passed once their variable had been stepped
    Phase phase;
    Failure failure;
    uint8_t wait;  // WaitKind
    uint8_t marks; // Mark
    uint32_t edge; // the token of the self-call that it came round by
    struct {
        uint32_t turn, wait; // the tokens of the last branch or jump, and of the best wait
        uint32_t call;       // the last token of the target that it came round to
    } note;
} State;

typedef VEC(State) States;

typedef enum {
    TEST_COUNTER,
    TEST_LATCH,
    TEST_CLOCK,
    TEST_HIDDEN, // code elsewhere keeps the count
} TestKind;

// A condition that may come out the other way as failures go on.
typedef struct {
    TestKind kind;
    Str text;
    const Node *node;
    const Role *role; // of a counter or latch
} Test;

// How hard a walk looks for a cap. Each level is tried only if the one before finds none.
typedef enum {
    SCRUTINY_PLAIN,
    SCRUTINY_CALLEES, // whether they may give up, which means reading their files
    SCRUTINY_DOUBTS,  // whatever might be a limit; enough to hold back a warning, and no more
} Scrutiny;

// A block that `break` or `continue` may name.
typedef struct Enclosure {
    const Node *node;
    States broken, continued;
    struct Enclosure *outer;
} Enclosure;

typedef struct {
    const WatchedCode *code;
    const Node *construct; // a loop, a `try` that is retried, or a function
    Sites self_calls;      // of a function
    Roles roles;
    VEC(Test) tests;
    Map effects;   // of each call, by its Site
    Table touched; // for SCRUTINY_DOUBTS: the names that its statements work on
    SymbolList wait_sources;
    Map decisive; // by the Node of an `if` or `switch`: whether it has a say in going round

    Enclosure *enclosure;
    States *thrown, *returned; // where such paths go; NULL if out of the construct
    States again;              // on their way back
    States cycles;
    unsigned inner_retries; // loops entered that hold a target
    Scrutiny scrutiny;
    bool second_pass;
    bool success_leaves; // some path with no failure leaves after the call
    bool answer_leaves;  // some path with no error does
    bool overflowed;
} Walk;

// states.c
void states_add(Walk *walk, States *states, State state);
void states_add_all(Walk *walk, States *states, States more);
States states_copy(Walk *walk, States states);
States states_merged(Walk *walk, States states, States more);
// Notes, for --explain, the branch or jump that they take.
void states_turn_at(States states, const Node *node);
void states_mark(States states, Mark mark);
// Records a failure on those that have made the call.
void states_fail(States states, Failure failure, uint8_t marks);
// They no longer know whether these are true.
void states_forget(States states, RoleSet roles);
void states_change(Walk *walk, States states, const Change *change);

// blocks.c: each takes the states that enter, and gives those that come out at the end.
States walk_node(Walk *walk, const Node *node, States states);
States walk_body(Walk *walk, const Node *node, States states);

// assignments.c
States walk_statement(Walk *walk, const Node *node, States states);

// handlers.c
States walk_try(Walk *walk, const Node *node, States states);
// The `finally` blocks between a jump and where it goes.
States walk_cleanups(Walk *walk, const Node *jump, const Node *goal, States states);

// jumps.c
void walk_jump(Walk *walk, const Node *node, States states);
// Whether a node is a call that does not return.
bool gives_up(const Walk *walk, const Node *node);
// For a statement, which may end the process or assert a limit.
States walk_exits(Walk *walk, const Node *node, States states);
// For paths that leave the construct without an exception.
void walk_leave(Walk *walk, States states);

// expressions.c: the calls of one span, and the nodes embedded in it.
States walk_expression(Walk *walk, const Node *node, Span span, States states);

// effects.c: for a call other than the target.
void walk_effects(Walk *walk, const Node *node, const Site *site, States states);

// lambdas.c. `*thrown` holds the failures of the expression so far, which a handler takes.
States walk_lambda(Walk *walk, const Node *lambda, States states, States *thrown);
bool handles_failure(const WatchedCode *code, const Node *lambda);

// conditions.c
typedef struct {
    States yes, no;
} Fork;

Fork walk_condition(Walk *walk, const Node *node, Str condition, States states);
// For a pattern that a subject is matched against.
Fork walk_match(Walk *walk, const Node *node, Str subject, Str pattern, States states);
// The `head` of an arm or loop, negated or a pattern as the node says.
Fork walk_head(Walk *walk, const Node *node, States states);

// recursion.c
void study_self_calls(Walk *walk);
bool holds_self_call(const Walk *walk, const Node *node);
// Whether a value comes from what the self-call handed on, so that setting it resets nothing.
bool reads_back_argument(const Walk *walk, Str value);
void walk_self_call(Walk *walk, const Site *site, States states);

#endif
