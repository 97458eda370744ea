// Nodes, and the outline as a whole.
#include "outline/parser.h"

enum { NODES_AT_ONCE = 64 };

Node *node_open(Parser *parser, Node *parent, NodeKind kind, uint32_t first) {
    if (parser->spare == parser->spare_end) {
        parser->spare = NEW_ARRAY(parser->arena, Node, NODES_AT_ONCE);
        parser->spare_end = parser->spare + NODES_AT_ONCE;
    }
    Node *node = parser->spare++;
    node->kind = kind;
    node->span.first = first;
    node->parent = parent;
    node->next = parent->child;
    parent->child = node;
    if (++parser->depth > MAX_NESTING)
        parser->outline.too_deep = true;
    return node;
}

// Turns the list round, and moves the embedded children to its front.
static void order_children(Node *node) {
    Node *embedded = NULL;
    Node *last_embedded = NULL;
    Node *others = NULL;
    for (Node *child = node->child, *earlier = NULL; child; child = earlier) {
        Node **list = child->embedded ? &embedded : &others;
        if (child->embedded && !embedded)
            last_embedded = child;
        earlier = child->next;
        child->next = *list;
        *list = child;
    }
    if (last_embedded)
        last_embedded->next = others;
    node->child = embedded ? embedded : others;
}

void node_close(Parser *parser, Node *node) {
    node->span.end = parser->at;
    parser->depth--;
    if (node->child && node->child->next)
        order_children(node);
}

bool gave_up(Parser *parser) {
    if (parser->outline.too_deep)
        parser->at = (uint32_t)parser->outline.tokens->len;
    return parser->outline.too_deep;
}

static bool has_child(const Node *node, NodeKind kind) {
    EACH_CHILD (child, node)
        if (child->kind == kind)
            return true;
    return false;
}

static void mark_branches(const Parser *parser, Node *node) {
    // The `else` of a `try` runs after its block, and so gives the result.
    bool block_goes_on = node->kind == NODE_TRY && has_child(node, NODE_ELSE);
    for (Node *branch = node->child; branch; branch = branch->next)
        if (!branch->embedded && branch->kind != NODE_FINALLY &&
            !(branch->kind == NODE_BLOCK && block_goes_on))
            mark_result(parser, branch);
}

void mark_result(const Parser *parser, Node *function) {
    Node *last = function->child;
    while (last && last->next)
        last = last->next;
    if (!last || last->embedded || parser->outline.too_deep)
        return;
    const Token *follower = &parser->tokens[last->span.end];
    if (follower->kind == TOKEN_END && follower->len > 0)
        return; // a semicolon throws the value away
    if (last->kind == NODE_STATEMENT && span_empty(last->target))
        last->kind = NODE_RETURN;
    else if (last->kind == NODE_BLOCK)
        mark_result(parser, last);
    else if (last->kind == NODE_IF || last->kind == NODE_SWITCH || last->kind == NODE_TRY)
        mark_branches(parser, last);
}

Outline outline_build(Arena *arena, const FileType *type, const Tokens *tokens) {
    const Language *language = file_type_language(type);
    Node *root = NEW(arena, Node);
    Parser parser = {
        .tokens = tokens->items,
        .at = 1,
        .block_end = (uint32_t)tokens->len,
        .grammar = &language->grammar,
        .arena = arena,
        .outline = {.language = language,
                    .tokens = tokens,
                    .root = root,
                    .too_deep = tokens->too_deep},
    };
    while (parser.at < tokens->len) {
        parse_statements(&parser, root);
        parser.at++; // a stray `case`
    }
    root->span = (Span){1, (uint32_t)tokens->len};
    order_children(root);
    if (parser.outline.too_deep)
        root->child = NULL;
    return parser.outline;
}
