#include "lang_check.h"

static void test_literals(void) {
    CHECK_TOKENS("js", "`a${`b${c}`}${{d: 1}.d}\\${e}$`",
                 "'a' ${ 'b' ${ c }$ '' }$ '' ${ { d : 1 } . d }$ '\\${e}$'");
    CHECK_TOKENS("js", "a = b / c / d; e = /[/'\"]\\/(/g.test(f) / 2; if (g) /'/.exec(h)",
                 "a = b / c / d ; e = '[/'\"]\\/(' . test ( f ) / 2 ; if ( g ) ''' . exec ( h )");
    CHECK_TOKENS("js", "a++ / 2; f(x) / y[0] / 3; return /{/",
                 "a ++ / 2 ; f ( x ) / y [ 0 ] / 3 ; return '{'");
    CHECK_TOKENS(
        "jsx", "x = <a b=\"it's >\" {...c}>don't // {d ? <e/> : 1}<></></a>",
        "x = '<a b=\"it's >\" ' ${ ... c }$ '>don't // ' ${ d ? '<e/>' : 1 }$ '<></></a>'");
    CHECK_TOKENS("tsx", "f = <T,>(a: T) => <B<T> c={1} />",
                 "f = <: T , :> ( a : T ) => '<B<T> c=' ${ 1 }$ ' />'");
    CHECK_TOKENS("ts", "x = <T>y; z = a < b ? c > d : e", "x = <: T :> y ; z = a < b ? c > d : e");
}

static void test_generics_and_operators(void) {
    CHECK_TOKENS("ts", "a?.b!.c<D<E>, {f: 1}>(g)?.(h) ?\? i !== j",
                 "a . b . c <: D <: E :> , { f : 1 } :> ( g ) ( h ) ?\? i !== j");
    CHECK_TOKENS("ts", "f(a < b, c > d); for (i = 0; i<n; i++) x >>= 1",
                 "f ( a < b , c > d ) ; for ( i = 0 ; i < n ; i ++ ) x >>= 1");
}

static void test_statement_ends(void) {
    CHECK_TOKENS("js", "a\n.b()\nc = d +\ne\n++f\nreturn\ng",
                 "a . b ( ) ; c = d + e ; ++ f ; return ; g");
    CHECK_OUTLINE(
        "js", "if (a)\nb()\nelse if (c) d(); else\ne()\ndo f(); while (g)\nfor (;;) h()",
        "if { arm head<a> { do value<b ( )> }; arm head<c> { do value<d ( )> }; else { do value<e "
        "( )> } }; loop:do head<g> { do value<f ( )> }; loop:while { do value<h ( )> }");
    CHECK_OUTLINE("ts",
                  "let type = async, of = {class: 1, default: get}; for (const a of of) set(a)",
                  "do:declares target<type> value<async>; do:declares target<of> value<{ class : 1 "
                  ", default : get }>; loop:each head<of> target<a> { do value<set ( a )> }");
}

static void test_control(void) {
    CHECK_OUTLINE(
        "js", "a: for (let i = 0; i < n; i++) { try { b() } catch { continue a } finally { --n } }",
        "loop:while a head<i < n> target<i ++> value<i = 0> { try { block { do value<b ( )> }; "
        "catch { continue a }; finally { do target<n> -- } } }");
    CHECK_OUTLINE("js", "switch (a) { case 1: case b: c(); break; default: d() }",
                  "switch:breakable:falls head<a> { arm head<1>; arm head<b> { do value<c ( )>; "
                  "break }; else { do value<d ( )> } }");
}

static void test_functions(void) {
    CHECK_OUTLINE(
        "ts", "const f = async <T>(a: T, b = 2): Promise<T> => { g(x => x, function () {}) }",
        "do:declares target<f> value<@@> { @@function:anonymous f type<Promise <: T :>> { "
        "parameter a type<T>; parameter b value<2>; do value<g ( @@ , @@ )> { @@function:anonymous "
        "{ parameter x; return value<x> }; @@function:anonymous } } }");
    CHECK_OUTLINE("ts", "function f({a = 1, b}: O, ...r): a is {c: 1} { return }",
                  "function f type<a is { c : 1 }> { parameter type<O>; parameter:named a "
                  "value<1>; parameter:named b; parameter:variadic r; return }");
    CHECK_OUTLINE(
        "js", "module.exports = { async a() {}, b: () => 1, c: d ? () => 2 : () => 3 }",
        "do:default target<module . exports> value<{ @@ , b : @@ , c : d ? @@ : @@ }> { "
        "@@function:anonymous a; @@function:anonymous b { return value<1> }; @@function:anonymous "
        "{ return value<2> }; @@function:anonymous { return value<3> } }");
    CHECK_OUTLINE("js", "export default (a) => { b }",
                  "do:default value<@@> { @@function:anonymous { parameter a; do value<b> } }");
    CHECK_OUTLINE("ts",
                  "@I() class A\n extends B<{}>\n implements\n C\n{ x?: X = 1\n h = () => 2\n "
                  "constructor(private c: C, d) {}\n @R(3) catch(e) {} }",
                  "class A at<I ( )> head<B <: { } :> implements C> { do:declares target<x> "
                  "type<X> value<1>; do:declares target<h> value<@@> { @@function:anonymous h { "
                  "return value<2> } }; function constructor { parameter:field c type<C>; "
                  "parameter d }; function catch at<R ( 3 )> { parameter e } }");
    CHECK_OUTLINE(
        "ts", "interface I { a(): void\n default: (x) => void }\ntype T = B & { m(): U }",
        "class:abstract I { function:abstract a type<void>; do:declares target<default> type<( x ) "
        "=> void> }; class:abstract T head<B> { function:abstract m type<U> }");
}

static void test_imports(void) {
    CHECK_IMPORTS("ts",
                  "import A, {b as c, type D} from 'm'\nimport * as n from 'n'; import 's'; import "
                  "type {E} from 'e'; import f = require('f')",
                  "m|default|A m|b|c m|D|D n||n s|| e|E|E f||f");
    CHECK_IMPORTS(
        "js",
        "export * from 'a'; export * as b from 'b'; export {c as d} from 'c'; export {e as f}",
        "a|*| b||b c|c|d |e|f");
    CHECK_IMPORTS("js",
                  "const {a, b: c} = require('m'), d = require('d'), e = (await "
                  "import('e')).default; require('g').go()",
                  "m|a|a m|b|c d||d e|default|e g||");
    CHECK_OUTLINE("js", "const a = require('a'), b = 1", "do:declares target<b> value<1>");
}

static void test_errors(void) {
    CHECK_OUTLINE("js", "function f() { g(a; }\nfunction h() { i) }",
                  "function f { do value<g ( a ; )> }; function h { do value<i> } (unbalanced)");
    CHECK_OUTLINE("js", "function f() {\n  if (a) {\n    b()\n}\nfunction g() {\n}",
                  "function f { if { arm head<a> { do value<b ( )> } } }; function g (unbalanced)");
    CHECK_OUTLINE(
        "js", "function f() {\n  if (a)\n    b()\n  }\n  c()\n}",
        "function f { if { arm head<a> { do value<b ( )> } }; do value<c ( )> } (unbalanced)");
}

int main(void) {
    test_literals();
    test_generics_and_operators();
    test_statement_ends();
    test_control();
    test_functions();
    test_imports();
    test_errors();
    return check_report();
}
