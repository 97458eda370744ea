#include "program/word_index.h"

#include "base/sort.h"

enum { POSTINGS_PER_BUCKET = 32 };

// A bucket holds the postings of a few words, in the order of their files.
struct WordIndex {
    Posting *postings;
    size_t *ends; // of each bucket
    size_t bucket_count;
};

static size_t bucket_of(const WordIndex *index, WordKey word) {
    return (size_t)((uint64_t)word * index->bucket_count >> 32);
}

// Until the postings are placed, the place after a bucket's own counts them.
static WordIndex *new_index(Arena *arena, size_t total) {
    WordIndex *index = NEW(arena, WordIndex);
    index->bucket_count = total / POSTINGS_PER_BUCKET + 1;
    index->postings = arena_alloc_raw(arena, total, sizeof(Posting));
    index->ends = NEW_ARRAY(arena, size_t, index->bucket_count + 1);
    return index;
}

static void start_placing(WordIndex *index) {
    for (size_t bucket = 1; bucket < index->bucket_count; bucket++)
        index->ends[bucket] += index->ends[bucket - 1];
}

static void place(WordIndex *index, Posting posting) {
    index->postings[index->ends[bucket_of(index, posting.word)]++] = posting;
}

const WordIndex *word_index_build(Arena *arena, const Spellings *files, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += files[i].words.len;
    WordIndex *index = new_index(arena, total);
    for (size_t i = 0; i < count; i++)
        EACH (word, files[i].words)
            index->ends[bucket_of(index, *word) + 1]++;
    start_placing(index);
    for (size_t i = 0; i < count; i++)
        EACH (word, files[i].words)
            place(index, (Posting){*word, (FileId)i});
    return index;
}

const WordIndex *word_index_of(Arena *arena, Postings postings) {
    WordIndex *index = new_index(arena, postings.len);
    EACH (posting, postings)
        index->ends[bucket_of(index, posting->word) + 1]++;
    start_placing(index);
    EACH (posting, postings)
        place(index, *posting);
    return index;
}

static Postings postings_near(const WordIndex *index, WordKey word) {
    size_t bucket = bucket_of(index, word), first = bucket ? index->ends[bucket - 1] : 0;
    return (Postings){.items = index->postings + first, .len = index->ends[bucket] - first};
}

FileIds word_index_between(Arena *arena, const WordIndex *index, WordKey word, FileId first,
                           FileId end) {
    FileIds files = {0};
    Postings postings = postings_near(index, word);
    COUNT_LEADING(at, posting, postings, posting->file < first);
    for (; at < postings.len && postings.items[at].file < end; at++)
        if (postings.items[at].word == word &&
            (!files.len || files.items[files.len - 1] != postings.items[at].file))
            PUSH(arena, &files, postings.items[at].file);
    return files;
}

FileIds word_index_files(Arena *arena, const WordIndex *index, WordKey word) {
    return word_index_between(arena, index, word, 0, UINT32_MAX);
}

bool word_index_holds(const WordIndex *index, WordKey word, FileId file) {
    Postings postings = postings_near(index, word);
    COUNT_LEADING(at, posting, postings, posting->file < file);
    for (; at < postings.len && postings.items[at].file == file; at++)
        if (postings.items[at].word == word)
            return true;
    return false;
}
