// One run of the program, from its arguments to its exit status.
#ifndef CLI_RUN_H
#define CLI_RUN_H

typedef enum { STATUS_CLEAN, STATUS_FINDINGS, STATUS_ERROR } Status;

// `arguments` follow the program's name, and end in NULL.
Status run_command(char **arguments);

#endif
