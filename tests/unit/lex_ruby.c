#include "lang_check.h"

static void test_literals(void) {
    CHECK_TOKENS("rb", "a <<~X, <<-'Y'\n it's end\n X\n #{\nY\nb", "a ( 'X' , 'Y' ) ; b");
    CHECK_TOKENS("rb", "a = %w[b [c]] + %q(') + %Q{#{d}} + e % f",
                 "a = 'b [c]' + ''' + '' ${ d }$ '' + e % f");
    CHECK_TOKENS("rb", "a = b / c; d /e'/i; f = /#{g}\\//",
                 "a = b / c ; d ( 'e'' ) ; f = '' ${ g }$ '\\/'");
    CHECK_TOKENS("rb", "a ? b : c; d = ?'; e = :\"f\"; $' + @g; h(:+, :i?, if: 1)",
                 "a ? b : c ; d = ''' ; e = 'f' ; $' + self . g ; h ( '+' , 'i?' , if : 1 )");
    CHECK_TOKENS("rb", "a\n=begin\nit's\n=end\nb\n__END__\nend", "a ; b");
}

static void test_calls(void) {
    CHECK_TOKENS("rb", "sleep 2 ** n; a.b c, d: 1 do end; e -1; f - 1; yield g",
                 "sleep ( 2 ** n ) ; a . b ( c , d : 1 ) { } ; e ( - 1 ) ; f - 1 ; yield ( g )");
    CHECK_TOKENS("rb", "a b { }\n  .c\nd e,\nf", "a ( b ( ) { } . c ) ; d ( e , f )");
}

static void test_control(void) {
    CHECK_OUTLINE("rb", "begin a; rescue B, C => e then retry if n < 3; else b; ensure c; end",
                  "try { block { do value<a> }; catch e type<B , C> { if { arm head<n < 3> { retry "
                  "} } }; else { do value<b> }; finally { do value<c> } }");
    CHECK_OUTLINE("rb", "a ? retry : raise", "do value<a ? @@ : @@> { @@retry; @@throw }");
    CHECK_OUTLINE("rb", "a until b unless c; begin d end while e; f rescue nil",
                  "if { arm:negated head<c> { loop:while:negated head<b> { do value<a> } } }; "
                  "loop:do head<e> { try { block { do value<d> } } }; try { block { do value<f> }; "
                  "catch { do value<nil> } }");
    CHECK_OUTLINE(
        "rb",
        "loop do next end; 3.times { |i| }; 1.upto(n) do end; a.each { |b| }; c.map { next 1 }",
        "loop:while { continue }; loop:times times head<3> target<i>; loop:each upto head<1 . upto "
        "( n )>; loop:each each head<a> target<b>; do value<c . map ( ) @@> { @@function:anonymous "
        "{ return value<1> } }");
    CHECK_OUTLINE("rb", "while a do b end; for c in d do end; e or raise F, \"g\"",
                  "loop:while head<a> { do value<b> }; loop:each head<d> target<c>; do value<e or "
                  "@@> { @@throw value<F , 'g'> }");
    CHECK_OUTLINE("rb", "a = case b\nwhen 1, 2 then c\nelse d\nend\ncase e\nin {f:} then g\nend",
                  "do target<a> value<@@> { @@switch head<b> { arm head<1 , 2> { do value<c> }; "
                  "else { do value<d> } } }; switch head<e> { arm head<{ f : }> { do value<g> } }");
}

static void test_definitions(void) {
    CHECK_OUTLINE("rb", "def self.a?(b, c = 1, *d, e: 2, &f) if b then g else h end end",
                  "function a? { parameter b; parameter c value<1>; parameter:variadic d; "
                  "parameter:named e value<2>; parameter:named f; if { arm head<b> { return "
                  "value<g> }; else { return value<h> } } }");
    CHECK_OUTLINE("rb", "def a\nbegin b end\nrescue\nc\nend",
                  "function a { try { block { try { block { return value<b> } } }; catch { return "
                  "value<c> } } }");
    CHECK_OUTLINE("rb",
                  "class A::B < C; class << self; def d = 1; end; private def [](e) end; F = ->(g) "
                  "{ g }; end",
                  "class B head<C> { function d { return value<1> }; function [] { parameter e }; "
                  "do:declares target<F> value<@@> { @@function:anonymous F { parameter g; return "
                  "value<g> } } }");
    CHECK_IMPORTS("rb", "require \"a/b\"\nparams.require(\"c\")", "a/b||");
}

static void test_errors(void) {
    CHECK_OUTLINE("rb", "def a\nb(c\nend\ndef d\nend",
                  "function a { return value<b ( c ; )> }; function d (unbalanced)");
}

int main(void) {
    test_literals();
    test_calls();
    test_control();
    test_definitions();
    test_errors();
    return check_report();
}
