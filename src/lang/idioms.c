#include "lang/idioms.h"

#define GAVE_UP "\"gave up on @w\""

static const Idioms python = {
    .declare = "@c = 0",
    .step = "@c += 1",
    .give_up = "if @c >= @n: raise RuntimeError(" GAVE_UP ")",
    .wait = "if @c > @n: time.sleep(2**@c + random.random())",
    .async_word = "async",
    .async_wait = "if @c > @n: await asyncio.sleep(2**@c + random.random())",
    .parameter = "@c: int = 0",
    .argument = "@c=@c + 1",
    .has_defaults = true,
    .names_arguments = true,
};

static const Idioms js = {
    .declare = "let @c = 0;",
    .step = "@c++;",
    .give_up = "if (@c >= @n) throw new Error(" GAVE_UP ");",
    .wait = "if (@c > @n) await new Promise((go) => setTimeout(go, (2 ** @c + Math.random()) * "
            "1000));",
    .parameter = "@c = 0",
    .argument = "@c + 1",
    .has_defaults = true,
};

static const Idioms go = {
    .declare = "@c := 0",
    .step = "@c++",
    .give_up = "if @c >= @n { panic(" GAVE_UP ") } // or return an error",
    .wait = "if @c > @n { time.Sleep(time.Duration(1000<<@c+rand.Intn(1000)) * time.Millisecond) }",
    .parameter = "@c int",
    .argument = "@c+1",
};

static const Idioms java = {
    .declare = "int @c = 0;",
    .step = "@c++;",
    .give_up = "if (@c >= @n) throw new IllegalStateException(" GAVE_UP ");",
    .wait = "if (@c > @n) Thread.sleep((1000L << @c) + (long) (Math.random() * 1000));",
    .parameter = "int @c",
    .argument = "@c + 1",
};

static const Idioms kotlin = {
    .declare = "var @c = 0",
    .step = "@c++",
    .give_up = "if (@c >= @n) throw IllegalStateException(" GAVE_UP ")",
    .wait = "if (@c > @n) Thread.sleep((1000L shl @c) + Random.nextLong(1000))",
    .async_word = "suspend",
    .async_wait = "if (@c > @n) delay((1000L shl @c) + Random.nextLong(1000))",
    .parameter = "@c: Int = 0",
    .argument = "@c = @c + 1",
    .has_defaults = true,
    .names_arguments = true,
};

static const Idioms csharp = {
    .declare = "var @c = 0;",
    .step = "@c++;",
    .give_up = "if (@c >= @n) throw new InvalidOperationException(" GAVE_UP ");",
    .wait = "if (@c > @n) Thread.Sleep((1000 << @c) + Random.Shared.Next(1000));",
    .async_word = "async",
    .async_wait = "if (@c > @n) await Task.Delay((1000 << @c) + Random.Shared.Next(1000));",
    .parameter = "int @c = 0",
    .argument = "@c: @c + 1",
    .has_defaults = true,
    .names_arguments = true,
};

static const Idioms ruby = {
    .declare = "@c = 0",
    .declare_once = "@c ||= 0",
    .step = "@c += 1",
    .give_up = "raise " GAVE_UP " if @c >= @n",
    .wait = "sleep(2**@c + rand) if @c > @n",
    .parameter = "@c: 0",
    .argument = "@c: @c + 1",
    .has_defaults = true,
    .names_arguments = true,
};

static const Idioms rust = {
    .declare = "let mut @c = 0;",
    .step = "@c += 1;",
    .give_up = "if @c >= @n { panic!(" GAVE_UP "); } // or return an error",
    .wait = "if @c > @n { std::thread::sleep(Duration::from_secs(1 << @c)); }",
    .async_word = "async",
    .async_wait = "if @c > @n { tokio::time::sleep(Duration::from_secs(1 << @c)).await; }",
    .parameter = "@c: u32",
    .argument = "@c + 1",
};

static const Idioms php = {
    .declare = "$@c = 0;",
    .step = "$@c++;",
    .give_up = "if ($@c >= @n) throw new \\RuntimeException(" GAVE_UP ");",
    .wait = "if ($@c > @n) usleep((1000000 << $@c) + random_int(0, 1000000));",
    .parameter = "int $@c = 0",
    .argument = "@c: $@c + 1",
    .has_defaults = true,
    .names_arguments = true,
};

const Idioms *language_idioms(const Language *language) {
    static const Idioms *const all[LANGUAGE_COUNT] = {
        [LANGUAGE_PYTHON] = &python, [LANGUAGE_JS] = &js,         [LANGUAGE_GO] = &go,
        [LANGUAGE_JAVA] = &java,     [LANGUAGE_KOTLIN] = &kotlin, [LANGUAGE_CSHARP] = &csharp,
        [LANGUAGE_RUBY] = &ruby,     [LANGUAGE_RUST] = &rust,     [LANGUAGE_PHP] = &php,
    };
    return all[language->id];
}
