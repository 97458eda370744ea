#include "lang_check.h"

static void test_literals(void) {
    CHECK_TOKENS("go", "a := `x\\\n\"` + \"\\\"\" + '\\'' + '\"'\nb <- c",
                 "a := 'x\\\n\"' + '\\\"' + '\\'' + '\"' ; b <- c");
    CHECK_OUTLINE("go", "for _, a := range []*p.T{{1}} { if b < c[i]*d { e } }",
                  "loop:each head<[ ] * p . T { { 1 } }> target<_ , a> { if { arm head<b < c [ i ] "
                  "* d> { do value<e> } } }");
    CHECK_OUTLINE("go", "for _, a := range []struct{ b int }{{1}} { }",
                  "loop:each head<[ ] struct { b int } { { 1 } }> target<_ , a>");
}

static void test_control(void) {
    CHECK_OUTLINE("go", "if r, err := f(); err != nil { continue } else if b { panic(err) }",
                  "do:declares target<r , err> value<f ( )>; if { arm head<err != nil> { continue "
                  "}; arm head<b> { throw value<( err )> } }");
    CHECK_OUTLINE("go",
                  "for { }\nfor a { }\nfor range 3 { }\nout:\nfor i := 0; i < n; i++ { break out }",
                  "loop:while; loop:while head<a>; loop:each head<3>; loop:while out head<i < n> "
                  "target<i ++> value<i := 0> { break out }");
    CHECK_OUTLINE("go", "select { case <-a: return\ncase b := <-c:\ndefault: }",
                  "switch:breakable { arm head<<- a> { return }; arm head<b := <- c>; else }");
    CHECK_OUTLINE(
        "go", "func f() { goto end\nagain:\na()\ngoto again\nend:\nb() }\nfunc g() { goto end }",
        "function f { goto end; loop:label again { do value<a ( )>; goto again; do value<b ( )> } "
        "}; function g { goto end }");
}

static void test_definitions(void) {
    CHECK_OUTLINE(
        "go", "func (c *C[T]) F(a, b int, r ...p.T) (x interface{}, err error) { go func() {}() }",
        "class:extends C { function F type<( x interface { } , err error )> { parameter:receiver c "
        "type<* C [ T ]>; parameter a type<int>; parameter b type<int>; parameter:variadic r "
        "type<p . T>; do value<go @@ ( )> { @@function:anonymous } } }");
    CHECK_OUTLINE("go",
                  "type (\nA struct { *B; p.C; d, e int `t` }\nI interface { F(int) error }\n)",
                  "class A head<* B ; p . C> { do:declares type<* B>; do:declares type<p . C>; "
                  "do:declares target<d , e> type<int> }; class:abstract I { function:abstract F "
                  "type<error> { parameter type<int> } }");
    CHECK_OUTLINE("go", "const (\na = 1\nb int = 2\n)\nvar f func() int",
                  "do:declares target<a> value<1>; do:declares target<b> type<int> value<2>; "
                  "do:declares target<f> type<func ( ) int>");
    CHECK_IMPORTS(
        "go",
        "package p\nimport (\n\"a/go-b\"\n\"c/d-go/v2\"\ne \"f\"\n. \"g\"\n_ \"h\"\n\"i/j.v3\"\n)",
        "package p a/go-b||b c/d-go/v2||d f||e g|*| h|| i/j.v3||j");
}

int main(void) {
    test_literals();
    test_control();
    test_definitions();
    return check_report();
}
