// The part that each variable plays in one construct, known before any path is walked.
#ifndef PATH_ROLES_H
#define PATH_ROLES_H

#include "path/changes.h"
#include "path/comparison.h"

// A set of the variables that paths keep track of.
typedef uint32_t RoleSet;

typedef struct Role {
    Str name;
    const struct Role *counter; // the stepped variable that it is worked out from, or itself
    StrList values;             // the first few that it is set to
    RoleSet bit;                // 0 if paths do not keep track of it
    uint8_t truth_tests;
    bool answer;                   // comes from the target's result or error
    bool clock;                    // comes from the time
    bool stepped;                  // builds on its old value
    bool numeric, shrinks, uneven; // of its steps; `uneven` is by other than one
    bool cursor;                   // picks the item to work on
    bool set_true, set_false, set_other;
} Role;

typedef struct {
    const WatchedCode *code;
    Table by_name;
    RoleSet next_bit, cursors;
    RoleSet questions;          // no variables, but things that are asked more than once
    VEC(const Role *) repeated; // those questions
    RoleSet counts;             // named for attempts
    bool coarse;                // only those are kept track of
    bool lenient;               // whatever builds on its old value may be a counter
} Roles;

// roles.c

// Takes note of all that happens under `node`. Then `roles_settle` must follow.
void roles_study(Roles *roles, const Node *node);
void roles_note_changes(Roles *roles, Changes changes, bool from_target);
// The role of exactly this name, which is made if it is new.
Role *roles_add(Roles *roles, Str name);
// The role of a dotted name or of the object that it is a member of; NULL if it has none.
Role *role_of(const Roles *roles, Str name);
const Role *role_named(const Roles *roles, Str name);
bool mentions_answer(const Roles *roles, Str text);

// tracking.c

// Chooses the variables to keep track of: those that the conditions under `node` depend on.
void roles_settle(Roles *roles, const Node *node);
void roles_track(Roles *roles, Str condition);
// Likewise for the guard, if any, of the part of a node's value at `token`.
void roles_track_guard(Roles *roles, const Node *node, uint32_t token);
// The variable or question whose truth a comparison tests; NULL if it has none.
const Role *role_tested(const Roles *roles, Comparison comparison);
// The questions whose answers may change with a variable.
RoleSet questions_about(const Roles *roles, Str name);

// Whether it is a flag, only ever set to true or false.
static inline bool role_is_latch(const Role *role) {
    return (role->set_true || role->set_false) && !role->set_other && !role->answer &&
           !role->stepped;
}

#endif
