// Reads imports, in the way of the language's ModuleStyle.
#ifndef OUTLINE_IMPORTS_H
#define OUTLINE_IMPORTS_H

#include "outline/parser.h"

void parse_import(Parser *parser); // or an export that defines nothing
void note_namespace(Parser *parser, Span name, bool has_body);

// For the readers.
void add_import(Parser *parser, Import import);
void read_script_import(Parser *parser, Span statement);

// Modules that are loaded by a call.
void note_require(Parser *parser, uint32_t word);
bool parse_require(Parser *parser);           // takes a statement that is only such a call
bool parse_required_variable(Parser *parser); // takes `names = require("module")`
bool is_module_value(const Parser *parser, Span target);

#endif
