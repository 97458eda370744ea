#include "lang_check.h"

static void test_strings(void) {
    CHECK_TOKENS("py", "x = f\"a{d[\"k\"]!r:>{w}} {{b}} {f'{y}'}\"",
                 "x = 'a' ${ d [ 'k' ] ! r }$ ' {{b}} ' ${ '' ${ y }$ '' }$ ''");
    CHECK_TOKENS("py", "a = \"\"\"it's \"x\" # no\nwhile 1\"\"\" + rb'\\'' # while",
                 "a = 'it's \"x\" # no\nwhile 1' + '\\''");
    CHECK_TOKENS("py", "f\"{n:#x} {t:%H:%M} \\{a}\"", "'' ${ n }$ ' ' ${ t }$ ' \\' ${ a }$ ''");
    CHECK_TOKENS("py", "if\"a\"in x:y", "if 'a' in x { y }");
}

static void test_suites(void) {
    CHECK_TOKENS("py", "if a: b; c\nd", "if a { b ; c } ; d");
    CHECK_TOKENS("py", "if a:\n\tif b:\n\t\tc\n\n# note\n\td\ne", "if a { if b { c } ; d } ; e");
    CHECK_TOKENS("py", "x = 1 + \\\n2\ny = (a,\nb)", "x = 1 + 2 ; y = ( a , b )");
    CHECK_TOKENS("py", "if x[::2] == {1: 2} and (n := f()): pass",
                 "if x [ : : 2 ] == { 1 : 2 } and ( n := f ( ) ) { ; }");
    CHECK_TOKENS("py", "if sorted(a, key=lambda k: k): f = lambda: 1",
                 "if sorted ( a , key = lambda ( k ) k ) { f = lambda ( ) 1 }");
    CHECK_OUTLINE("py", "match = 1\nmatch(a)\nmatch a:\n  case [b] if b: c\n  case _: d",
                  "do target<match> value<1>; do value<match ( a )>; switch head<a> { arm head<[ b "
                  "]> value<b> { do value<c> }; else { do value<d> } }");
}

static void test_control(void) {
    CHECK_OUTLINE("py",
                  "while a:\n  try: b\n  except (A, B) as e: continue\n  except* C: raise\n  else: "
                  "break\n  finally: c\nelse: d",
                  "loop:while head<a> { try { block { do value<b> }; catch e type<( A , B )> { "
                  "continue }; catch type<C> { throw }; else { break }; finally { do value<c> } }; "
                  "else { do value<d> } }");
    CHECK_OUTLINE("py", "assert n < 3, \"no\"\nx = a if b else [c for c in d if c]",
                  "if { arm:negated head<n < 3> { throw value<'no'> } }; do target<x> value<a if b "
                  "else [ c for c in d if c ]>");
    CHECK_OUTLINE(
        "py", "async with a() as b:\n  async for i, j in b: n += 1",
        "block head<a ( ) as b> { loop:each head<b> target<i , j> { do target<n> by<1> } }");
}

static void test_definitions(void) {
    CHECK_OUTLINE(
        "py",
        "@retry(wait=lambda s: 2)\n@a.b\nasync def f(self, a: int = 3, /, *, k, **o) -> T: ...",
        "function f at<retry ( wait = @@ )> at<a . b> type<T> { @@function:anonymous { parameter "
        "s; return value<2> }; parameter:receiver self; parameter a type<int> value<3>; "
        "parameter:named k; parameter:named:variadic o; do value<...> }");
    CHECK_OUTLINE(
        "py", "class A(B, C):\n  n: int = 3\n  def f(cls, *a, k=1): self.g = lambda x: x",
        "class A head<B , C> { do:declares target<n> type<int> value<3>; function f { "
        "parameter:receiver cls; parameter:variadic a; parameter:named k value<1>; do target<self "
        ". g> value<@@> { @@function:anonymous g { parameter x; return value<x> } } } }");
    CHECK_IMPORTS("py",
                  "import a.b, c as d\ndef f():\n  from . import x\n  from ...m.n import (p as q, "
                  "r,)\nfrom s import *",
                  "a.b||a c||d .|x|x ...m.n|p|q ...m.n|r|r s|*|");
}

static void test_errors(void) {
    CHECK_OUTLINE(
        "py", "def f():\n  g(a,\ndef h():\n  return 1",
        "function f { do value<g ( a , )> }; function h { return value<1> } (unbalanced)");
    CHECK_OUTLINE(
        "py", "a = \"open\nwhile b: c)\nd",
        "do target<a> value<'open'>; loop:while head<b> { do value<c> }; do value<d> (unbalanced)");
}

int main(void) {
    test_strings();
    test_suites();
    test_control();
    test_definitions();
    test_errors();
    return check_report();
}
