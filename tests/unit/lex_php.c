#include "lang_check.h"

static void test_literals(void) {
    CHECK_TOKENS("php", "it's <?php a(); // b ?> it's <?= $c ?> {", "a ( ) ; c ;");
    CHECK_TOKENS(
        "php",
        "<?php \"a $b {$c->d['e']} \\$f {g}\" . 'h $i' . <<<X\n Xs {$j}\n X . <<<'Y'\n$k\nY;",
        "'a ' ${ b }$ ' ' ${ c . d [ 'e' ] }$ ' \\$f {g}' . 'h $i' . '\n Xs ' ${ j }$ '' . '\n$k' "
        ";");
    CHECK_TOKENS("php", "<?php #[A] # it's\n\\B\\C::d($this?->class, $if, static::E, @f());",
                 "# [ A ] B . C . d ( self . class , if , self . E , f ( ) ) ;");
}

static void test_control(void) {
    CHECK_OUTLINE("php",
                  "<?php FOREACH ($a as $b): if ($c): continue 2; elseif ($d): ?>x<?php else: e(); "
                  "endif; endforeach;",
                  "loop:each head<a> target<b> { if { arm head<c> { continue 2 }; arm head<d>; "
                  "else { do value<e ( )> } } }");
    CHECK_OUTLINE(
        "php",
        "<?php try { } catch (A | \\B $e) { } $f = match ($g) { 1, 2 => 3, default => throw $h };",
        "try { block; catch e type<A | B> }; do target<f> value<@@> { @@switch head<g> { arm "
        "head<1 , 2> { do value<3> }; else { throw value<h> } } }");
}

static void test_definitions(void) {
    CHECK_OUTLINE("php", "<?php retry(3, fn () => a(), function ($b) use ($c): int { });",
                  "do value<retry ( 3 , @@ , @@ )> { @@function:anonymous { return value<a ( )> }; "
                  "@@function:anonymous type<int> { parameter b } }");
    CHECK_OUTLINE(
        "php",
        "<?php class A extends B { use T; private ?C $d; function __construct(public E $f) {} "
        "static function print(): static {} }",
        "class A head<B> { do:declares type<T>; do:declares target<d> type<? C>; function "
        "__construct { parameter:field f type<E> }; function print type<self> }");
    CHECK_IMPORTS("php", "<?php namespace A\\B; use C\\{D, E as F}; use function G\\h;",
                  "package A.B C|D|D C|E|F G|h|h");
}

int main(void) {
    test_literals();
    test_control();
    test_definitions();
    return check_report();
}
