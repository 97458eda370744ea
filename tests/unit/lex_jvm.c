#include "lang_check.h"

static void test_java_tokens(void) {
    CHECK_TOKENS("java", "a = \"\"\"\n\"b\" \\\"\"\" }\"\"\" + '\"' + c.<D>e(new F<>(), G::h);",
                 "a = '\n\"b\" \\\"\"\" }' + '\"' + c . e ( new F <: :> ( ) , G . h ) ;");
    CHECK_TOKENS("java", "Map<A, List<? extends B>> m = i < n >> 1;",
                 "Map <: A , List <: ? extends B :> :> m = i < n >> 1 ;");
}

static void test_java_outline(void) {
    CHECK_OUTLINE("java", "for (final A a : b) try (var c = d()) { } catch (E | F e) { throw e; }",
                  "loop:each head<b> target<a> { try { block head<var c = d ( )>; catch e type<E | "
                  "F> { throw value<e> } } }");
    CHECK_OUTLINE("java", "f((Run) () -> { g(); }, a -> a, new B(1) { void h() {} });",
                  "do value<f ( ( Run ) @@ , @@ , new B ( 1 ) @@ )> { @@function:anonymous { do "
                  "value<g ( )> }; @@function:anonymous { parameter a; return value<a> }; @@class "
                  "head<B> { function h type<void> } }");
    CHECK_OUTLINE("java", "int v = switch (k) { case A, B -> 1; default -> throw e; };",
                  "do:declares target<v> type<int> value<@@> { @@switch:breakable head<k> { arm "
                  "head<A , B> { do value<1> }; else { throw value<e> } } }");
    CHECK_OUTLINE("java",
                  "class A extends B { @R(n = {1}) public synchronized <T> T[] f(int... a) throws "
                  "E {} A() {} int b = 1, c; }",
                  "class A head<B> { function f at<R ( n = { 1 } )> type<T [ ]> { "
                  "parameter:variadic a type<int> }; function A; do:declares target<b> type<int> "
                  "value<1>; do:declares target<c> type<int> }");
    CHECK_OUTLINE("java", "record P(int a) {} interface I { void f(); default void g() {} }",
                  "class P { parameter:field a type<int> }; class:abstract I { function:abstract f "
                  "type<void>; function g type<void> }");
    CHECK_IMPORTS("java", "package a.b; import c.d.E; import static f.G.h; import i.*;",
                  "package a.b c.d|E|E f.G|h|h i|*|");
}

static void test_kotlin_tokens(void) {
    CHECK_TOKENS("kt", "\"a $b ${c[\"d\"]} \\$e\" + \"\"\"\\${f}\"\"\"\" /* a /* b */ c */ + `g h`",
                 "'a ' ${ b }$ ' ' ${ c [ 'd' ] }$ ' \\$e' + '\\' ${ f }$ '\"' + g h");
    CHECK_TOKENS("kt", "a!!\n?.b { }\n?: c\nval d: E?\n(f)",
                 "a . b ( ) { } ?: c ; val d : E ? ; ( f )");
}

static void test_kotlin_outline(void) {
    CHECK_OUTLINE("kt", "repeat(3) { i -> runCatching { f() }.onFailure { return@repeat } }",
                  "loop:times repeat head<3> target<i> { do value<runCatching ( ) @@ . onFailure ( "
                  ") @@> { @@function:anonymous { return value<f ( )> }; @@function:anonymous { "
                  "continue repeat } } }");
    CHECK_OUTLINE(
        "kt", "a.forEach { b -> }\nval c = a.forEach { }\nl@ for (i in 0 until n) d ?: continue@l",
        "loop:each forEach head<a> target<b>; do:declares target<c> value<a . forEach ( ) @@> { "
        "@@function:anonymous }; loop:each l head<0 until n> target<i> { do value<d ?: @@> { "
        "@@continue l } }");
    CHECK_OUTLINE("kt", "val v = when (a) { is B -> if (c) 1\nelse -> 2 }",
                  "do:declares target<v> value<@@> { @@switch head<a> { arm head<is B> { if { arm "
                  "head<c> { do value<1> } } }; else { do value<2> } } }");
    CHECK_OUTLINE("kt",
                  "fun <T> A.f(g: suspend () -> T = { 1 }) = try { g() } catch (e: E) { null }",
                  "function f { parameter g type<suspend ( ) => T> value<@@> { "
                  "@@function:anonymous { return value<1> } }; return value<@@> { @@try { block { "
                  "do value<g ( )> }; catch e type<E> { do value<null> } } } }");
    CHECK_OUTLINE("kt",
                  "data class A\n@I\nconstructor(val b: B) : C() { val d by lazy { 1 }\ncompanion "
                  "object { const val E = 2 }\ninit { data = value } }",
                  "class A head<C ( )> { parameter:field b type<B>; do:declares target<d> "
                  "value<lazy ( ) @@> { @@function:anonymous { return value<1> } }; do:declares "
                  "target<E> value<2>; block { do target<data> value<value> } }");
    CHECK_IMPORTS("kt", "package a\nimport b.*\nimport c.D as E", "package a b|*| c|D|E");
}

int main(void) {
    test_java_tokens();
    test_java_outline();
    test_kotlin_tokens();
    test_kotlin_outline();
    return check_report();
}
