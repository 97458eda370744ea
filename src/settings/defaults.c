// What is skipped when no settings file says otherwise. A name belongs here only if product code
// hardly ever has it: `build`, `bin`, `lib`, `scripts`, `spec` and `testing` often hold some.
#include "settings/parse.h"

static const char *const default_skips[SKIP_KIND_COUNT] = {
    [SKIP_HIDDEN] = ".* !.server/ !.client/ !.well-known/",
    [SKIP_VENDORED] = "node_modules/ bower_components/ jspm_packages/ vendor/ vendored/ _vendor/ "
                      "third_party/ third-party/ thirdparty/ 3rdparty/ site-packages/ "
                      "dist-packages/ venv/ Pods/",
    [SKIP_GENERATED] = "dist/ generated/ __generated__/ generated-sources/ __pycache__/ "
                       "**/target/debug/ **/target/release/ **/obj/Debug/ **/obj/Release/ "
                       "*.generated.* *_generated.go *.pb.go *_pb2.py *_pb2_grpc.py *_pb.js "
                       "*.g.cs *.Designer.cs",
    [SKIP_MINIFIED] = "*.min.js *.min.mjs *.min.cjs *.bundle.js",
    [SKIP_EXAMPLES] =
        "[Ee]xample/ [Ee]xamples/ _examples/ [Ss]ample/ [Ss]amples/ [Dd]emo/ "
        "[Dd]emos/ cookbook/ cookbooks/ tutorial/ tutorials/ doc/ [Dd]ocs/ "
        "!**/[Ss]ervices/[Dd]ocs/ "
        "!**/app/api/**/ !**/pages/api/**/ !**/routes/**/", // there, folders spell a web route
    [SKIP_TESTS] = "[Tt]est/ [Tt]ests/ __tests__/ __test__/ __mocks__/ __fixtures__/ fixtures/ "
                   "testdata/ e2e/ *[-_]tests/ *.Test/ *.*Tests/ **/src/*Test/ testFixtures/ "
                   "**/spec/support/ test_*.py *_test.py tests.py conftest.py *.test.* *.spec.* "
                   "*_test.go *_test.rb *_spec.rb tests.rs *_test.rs *_tests.rs *Test.java "
                   "*Tests.java *Test.kt *Tests.kt *Tests.cs *Test.php !**/src/main/**/*Test.* "
                   "!ab[-_]tests/",
};

Settings settings_defaults(Arena *arena) {
    Settings settings = {.choices = choices_default()};
    for (SkipReason kind = 0; kind < SKIP_KIND_COUNT; kind++) {
        if (!default_skips[kind])
            continue;
        Globs *globs = globs_new(arena, NULL, 0);
        for (Str rest = str_of(default_skips[kind]); rest.len;)
            globs_add(arena, globs, str_cut(&rest, ' '));
        settings.skips[kind] = globs;
    }
    return settings;
}
