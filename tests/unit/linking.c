// Calls that are linked across files held in memory, and the files that this takes.
#include "analysis.h"
#include "base/buffer.h"
#include "check.h"

#define FILE_OF(path, text) ((Input){STR(path), STR(text), file_type_of_path(STR(path))})
#define RETRY(call)                                                                                \
    "def work(x):\n  while True:\n    try:\n      return " call                                    \
    "\n    except Exception:\n      pass\n"
#define ASK "litellm.completion(x)"

static Arena arena;
static Analyst analyst;

// The files of the chain of each finding, and then the number of files that were lexed.
static Str chains(const Input *inputs, size_t count) {
    Analysis analysis = analyse_files(&arena, analyst, inputs, count, false);
    Buffer shown = {.arena = &arena};
    EACH (finding, analysis.result.findings) {
        if (finding->rule != RULE_STORM)
            continue;
        EACH (hop, finding->chain)
            buffer_format(&shown, "%.*s ", STR_ARG(hop->at.file->path));
    }
    buffer_format(&shown, "(%zu)", analysis.result.files_lexed);
    return buffer_str(&shown);
}

#define CHAINS(wanted, ...)                                                                        \
    CHECK_TEXT(chains((Input[]){__VA_ARGS__}, COUNT_OF(((Input[]){__VA_ARGS__}))), wanted)

int main(void) {
    analyst = analyst_new();
    const Input llm = FILE_OF("llm.py", "import litellm\ndef ask(x):\n  return " ASK "\n");
    CHAINS("job.py llm.py (2)",
           FILE_OF("job.py", "from llm import ask as query\n" RETRY("query(x)")), llm);
    // One that cannot see it, and one that does not spell it.
    CHAINS("(1)", FILE_OF("a.py", "from b import ask\n" RETRY("ask(x)")),
           FILE_OF("b.py", "def ask(x): pass\n"),
           FILE_OF("c.py", "import llm\n" RETRY("llm.other(x)")), llm);
    // Names that stand for each other in a ring are followed, and nothing hangs.
    CHAINS("job.py llm.py (4)", FILE_OF("a.py", "from b import *\n"),
           FILE_OF("b.py", "from a import *\nfrom llm import *\n"),
           FILE_OF("job.py", "from a import ask\n" RETRY("ask(x)")), llm);

    const Input base = FILE_OF("base.py", "class Base:\n  def run(self, x): pass\n");
    const Input paid =
        FILE_OF("paid.py", "import litellm\nfrom base import Base\nclass Paid(Base):\n"
                           "  def run(self, x):\n    return " ASK "\n");
    CHAINS("job.py paid.py (3)", base,
           FILE_OF("job.py", "from base import Base\nb: Base\n" RETRY("b.run(x)")), paid);
    // What a sibling does is none of its heirs' business.
    CHAINS(
        "(3)", base,
        FILE_OF("job.py", "from base import Base\nclass Free(Base): pass\n" RETRY("Free().run(x)")),
        paid);

    // A longer chain with no guess is preferred to a shorter one that rests on a name.
    CHAINS("job.py mid.py mid.py llm.py (4)",
           FILE_OF("job.py", "from mid import both\n" RETRY("both(x)")), llm,
           FILE_OF("mid.py", "from llm import ask\ndef sure(x): return ask(x)\n"
                             "def both(x): return x.draft_reply() or sure(x)\n"),
           FILE_OF("writer.py",
                   "import litellm\nclass Writer:\n  def draft_reply(x): return " ASK "\n"));
    // To store a paid function is not to pay.
    CHAINS("(2)",
           FILE_OF("job.py",
                   "from llm import ask\ndef start(x): return Server(on_message=ask)\n" RETRY(
                       "start(x)")),
           llm);
    analyst_free(analyst);
    arena_free(&arena);
    return check_report();
}
