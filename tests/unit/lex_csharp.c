#include "lang_check.h"

static void test_literals(void) {
    CHECK_TOKENS(
        "cs", "@\"a\\\"\"b\" + $\"{c:N2}{{{(d ? \"e\" : f)}\" + $@\"\\{g}\" + '\"' + @class",
        "'a\\\"\"b' + '' ${ c }$ '{{' ${ ( d ? 'e' : f ) }$ '' + '\\' ${ g }$ '' + '\"' + class");
    CHECK_TOKENS("cs", "$$\"\"\"{a} {{b}} \"\" \"\"\" + \"\"\"\"c\"\"\"d\"\"\"\"",
                 "'{a} {' ${ b }$ '} \"\" ' + 'c\"\"\"d'");
    CHECK_TOKENS("cs", "#if A\na!.b();\n#else // it's\nc();\n#endif", "a . b ( ) ; c ( ) ;");
}

static void test_control(void) {
    CHECK_OUTLINE("cs", "try { } catch (E e) when (e.A) { throw; } catch (F) { } catch { }",
                  "try { block; catch e type<E> value<e . A> { throw }; catch type<F>; catch }");
    CHECK_OUTLINE("cs", "await foreach (var a in b) using (c) d = e ?\? throw f;",
                  "loop:each head<b> target<a> { block head<c> { do target<d> value<e ?\? @@> { "
                  "@@throw value<f> } } }");
    CHECK_OUTLINE("cs", "var a = b.c switch { 1 or 2 => d ? e(1) : f, G g when h => 1, _ => 2 };",
                  "do:declares target<a> value<b . c @@> { @@switch head<b . c> { arm head<1 or 2> "
                  "{ do value<d ? e ( 1 ) : f> }; arm head<G g> value<h> { do value<1> }; else { "
                  "do value<2> } } }");
    CHECK_OUTLINE("cs", "using var a = b; int F(int c) => c; G(async d => await d); yield break;",
                  "do:declares target<a> value<b>; function F type<int> { parameter c type<int>; "
                  "return value<c> }; do value<G ( @@ )> { @@function:anonymous { parameter d; "
                  "return value<await d> } }; return");
}

static void test_definitions(void) {
    CHECK_OUTLINE(
        "cs",
        "partial class A(B b) : C where T : class { [R(1), S] async Task<(int, D)> F(this E e) { } "
        "int P { get; } = 1; int Q => 2; A() : base(1) { } }",
        "class:extends A head<C> { parameter:field b type<B>; function F at<R ( 1 )> at<S> "
        "type<Task <: ( int , D ) :>> { parameter:receiver e type<E> }; do:declares target<P> "
        "type<int> value<1>; do:declares target<Q> type<int> value<2>; function A }");
    CHECK_IMPORTS(
        "cs", "using A.B; using C = D.E; global using static F.G; namespace H { namespace I { } }",
        "package H.I A.B|*| D|E|C F.G|*|");
}

int main(void) {
    test_literals();
    test_control();
    test_definitions();
    return check_report();
}
