#include "lang_check.h"

static void test_literals(void) {
    CHECK_TOKENS("rs", "f::<&'a T>('a', '\\'', '\"', b'{', r#\"a\"b\"#, r#type) /* a /* b */ c */",
                 "f <: & T :> ( 'a' , '\\'' , '\"' , '{' , 'a\"b' , type )");
    CHECK_TOKENS("rs", "a.b().await?.0.1; 1..=2; 3.max(4); vec![5]; m!(6)",
                 "a . b ( ) ? . 0.1 ; 1 ..= 2 ; 3 . max ( 4 ) ; [ 5 ] ; m ( 6 )");
}

static void test_control(void) {
    CHECK_OUTLINE(
        "rs",
        "'a: loop { match f() { Ok(v) if v => break 'a v, Err(_) => continue, _ => { "
        "a::bail!(\"b\") } } }",
        "loop:while a { switch head<f ( )> { arm head<Ok ( v )> value<v> { break a value<v> }; arm "
        "head<Err ( _ )> { continue }; else { throw value<( 'b' )> } } }");
    CHECK_OUTLINE("rs",
                  "let Some(a) = b else { return }; if let C { d } = e { } while let F(g) = h { }",
                  "if { arm:negated:pattern head<Some ( a ) = b> { return } }; if { arm:pattern "
                  "head<C { d } = e> }; loop:while:pattern head<F ( g ) = h>");
    CHECK_OUTLINE("rs", "let a = if b { 1 } else { 2 }; select! { c = d => e, }",
                  "do:declares target<a> value<@@> { @@if { arm head<b> { do value<1> }; else { do "
                  "value<2> } } }; switch { arm head<c = d> { do value<e> } }");
}

static void test_definitions(void) {
    CHECK_OUTLINE("rs", "fn f() -> R { if a { b } else { match c { _ => d } } } fn g() { h(); }",
                  "function f type<R> { if { arm head<a> { return value<b> }; else { switch "
                  "head<c> { else { return value<d> } } } } }; function g { do value<h ( )> }");
    CHECK_OUTLINE("rs", "f(move |a, b: u8| a | b, || async { c }, async move { d });",
                  "do value<f ( @@ , @@ , @@ )> { @@function:anonymous { parameter a; parameter b "
                  "type<u8>; return value<a | b> }; @@function:anonymous { return value<c> }; "
                  "@@function:anonymous { return value<d> } }");
    CHECK_OUTLINE("rs",
                  "impl<T> a::B for C<T> where T: D { pub(crate) async fn e(&mut self) {} } struct "
                  "F { g: H }",
                  "class:extends C head<a . B> { function e { parameter:receiver self } }; class F "
                  "{ do:declares target<g> type<H> }");
    CHECK_OUTLINE(
        "rs", "#[cfg(test)] mod t { fn a() {} } #[a::test] fn b() {} #[cfg(not(test))] fn c() {}",
        "function c at<cfg ( not ( test ) )>");
    CHECK_OUTLINE("rs", "macro_rules! m { } fn a() {}",
                  "do value<macro_rules @@> { @@block }; function a");
    CHECK_IMPORTS("rs",
                  "use a::{b::{self, C as D}, e::*}; mod f; pub use super::G; extern crate h;",
                  "a|b|b a.b|C|D a.e|*| self|f|f super|G|G |h|h");
}

int main(void) {
    test_literals();
    test_control();
    test_definitions();
    return check_report();
}
