# Compiles the files of patterns/ into the library.
PATTERN_FILES = $(sort $(wildcard patterns/*.ini patterns/*/*.ini))
OBJECTS += $(BUILD)/built_in_files.o

# A folder changes when a file is taken out of it.
$(BUILD)/built_in_files.c: src/patterns/embed.sh $(PATTERN_FILES) $(sort $(dir $(PATTERN_FILES)))
	@mkdir -p $(@D)
	@sh src/patterns/embed.sh $(PATTERN_FILES) >$@.new && mv $@.new $@

$(BUILD)/built_in_files.o: $(BUILD)/built_in_files.c src/patterns/embed.h
	$(CC) $(ALL_CFLAGS) -c -o $@ $<
