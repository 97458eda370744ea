// The ways in which a retry is written.
#ifndef JUDGE_FORM_H
#define JUDGE_FORM_H

typedef enum { FORM_LOOP, FORM_RECURSION, FORM_DECORATOR, FORM_WRAPPER } RetryForm;

#endif
