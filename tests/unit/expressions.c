// Expression trees, written with each operator before its operands.
#include "code/expression.h"

#include "base/buffer.h"
#include "check.h"
#include "parsed.h"

static Arena arena;

static void write_tree(Buffer *out, const Tokens *tokens, const Expr *expr) {
    static const char *const LABELS[EXPR_NODE + 1] = {
        [EXPR_OPAQUE] = "opaque", [EXPR_INDEX] = "index", [EXPR_CALL] = "call",
        [EXPR_CHOICE] = "if",     [EXPR_LIST] = "list",   [EXPR_PAIR] = "pair",
        [EXPR_NODE] = "node",     [EXPR_SELF] = "self"};
    Str label = LABELS[expr->kind]                      ? str_of(LABELS[expr->kind])
                : expr_is(expr, EXPR_BINARY, TOKEN_AND) ? STR("and")
                : expr_is(expr, EXPR_BINARY, TOKEN_OR)  ? STR("or")
                : expr_is(expr, EXPR_PREFIX, TOKEN_NOT) ? STR("not")
                                                        : token_text(tokens, expr->token);
    bool is_leaf = !expr->left && !expr->right && !expr->items;
    buffer_format(out, "%s%s%s%.*s", out->len ? " " : "", is_leaf ? "" : "(",
                  expr->kind == EXPR_MEMBER ? "." : "", STR_ARG(label));
    if (expr->left)
        write_tree(out, tokens, expr->left);
    if (expr->right)
        write_tree(out, tokens, expr->right);
    EACH_ITEM (item, expr)
        write_tree(out, tokens, item);
    buffer_add(out, is_leaf ? STR("") : STR(")"));
}

static const Expr *value_of(Parsed parsed) {
    const Node *statement = parsed.root->child;
    return expression_of(&arena, parsed.tokens, parsed.language, statement, statement->value);
}

static Str tree(const char *path, const char *statement) {
    Parsed parsed = parse_snippet(&arena, path, statement);
    Buffer out = {.arena = &arena};
    write_tree(&out, parsed.tokens, value_of(parsed));
    return buffer_str(&out);
}

static void follows_precedence(void) {
    CHECK_TEXT(tree("a.py", "x = a + b * c ** d"), "(+ a (* b (** c d)))");
    CHECK_TEXT(tree("a.py", "x = (a + b) * c"), "(* (+ a b) c)");
    CHECK_TEXT(tree("a.py", "x = a - b - c"), "(- (- a b) c)");
    CHECK_TEXT(tree("a.py", "x = a ** b ** c"), "(** a (** b c))");
    CHECK_TEXT(tree("a.js", "x = a || b && c < d + 1"), "(or a (and b (< c (+ d 1))))");
    CHECK_TEXT(tree("a.py", "x = not a < b"), "(not (< a b))");
    CHECK_TEXT(tree("a.js", "x = !a < b"), "(< (not a) b)");
    CHECK_TEXT(tree("a.py", "x = a < b < c"), "(and (< a b) (< b c))");
}

static void has_one_shape_for_every_language(void) {
    CHECK_TEXT(tree("a.py", "x = a if c else b"), "(if a b c)");
    CHECK_TEXT(tree("a.js", "x = c ? a : b"), "(if a b c)");
    CHECK_TEXT(tree("a.py", "x = self.a.b(c)"), "(call (.b (.a self)) c)");
    CHECK_TEXT(tree("a.js", "x = await this.a?.b(c)"), "(call (.b (.a self)) c)");
    CHECK_TEXT(tree("a.php", "<?php $x = $this->a->b($c);"), "(call (.b (.a self)) c)");
    CHECK_TEXT(tree("a.rs", "let x = self.a.b::<T>(c).await;"), "(call (.b (.a self)) c)");
    CHECK_TEXT(tree("a.ts", "x = new A<T>(b)"), "(call A b)");
    CHECK_TEXT(tree("a.java", "x = (long) a * 2;"), "(* a 2)");
    CHECK_TEXT(tree("a.py", "x = f(a[1], k=2)"), "(call f (index a 1) (pair k 2))");
    CHECK_TEXT(tree("a.kt", "x = f(a) { b }"), "(call f a node)");
    CHECK_TEXT(tree("a.cs", "x = a is 1 or >= 5 && b;"), "(and (is a (or 1 (>= 5))) b)");
}

static void takes_any_tokens(void) {
    CHECK_TEXT(tree("a.js", "x = a +"), "(+ a)");
    Buffer source = {.arena = &arena};
    buffer_add(&source, STR("x = a"));
    for (int i = 0; i < 100000; i++)
        buffer_add(&source, STR(" + a"));
    Str text = str_format(&arena, "%.*s", STR_ARG(buffer_str(&source)));
    CHECK(value_of(parse_snippet(&arena, "a.py", text.ptr))->height <= MAX_NESTING);
}

int main(void) {
    follows_precedence();
    has_one_shape_for_every_language();
    takes_any_tokens();
    arena_free(&arena);
    return check_report();
}
