BUILD ?= build
PROGRAM ?= retrystorm
CFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
ALL_CFLAGS = -std=c11 -D_GNU_SOURCE -pthread -Isrc $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LDLIBS = -lpcre2-8 -linih

SOURCES = $(wildcard src/*/*.c)
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY = $(BUILD)/libretrystorm.a
UNIT_TESTS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))
TOOLS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/tools/*.c))
TESTS = $(UNIT_TESTS) $(wildcard tests/cli/*.sh)
C_FILES = $(wildcard src/*.c src/*/*.[ch] tests/*.h tests/*/*.[ch])

.PHONY: all test lint clean
all: $(PROGRAM)

-include $(wildcard src/*/*.mk)

$(PROGRAM): $(BUILD)/src/main.o $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(LIBRARY): $(OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/tests/%: tests/%.c $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -Itests -MMD -MP $(LDFLAGS) -o $@ $< $(LIBRARY) $(LDLIBS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

test: $(PROGRAM) $(UNIT_TESTS) $(TOOLS)
	@RETRYSTORM='$(abspath $(PROGRAM))' BUILD='$(abspath $(BUILD))' tests/run $(TESTS)

lint:
	clang-format --dry-run --Werror $(C_FILES)
	$(CC) $(ALL_CFLAGS) -Itests -Werror -fsyntax-only $(filter %.c,$(C_FILES))

clean:
	rm -rf $(BUILD) $(PROGRAM)

-include $(OBJECTS:.o=.d) $(BUILD)/src/main.d $(UNIT_TESTS:=.d) $(TOOLS:=.d)
