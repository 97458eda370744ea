#include "program/word_index.h"

#include "base/sort.h"

enum { POSTINGS_PER_BUCKET = 32 };

typedef struct {
    WordKey word;
    FileId file;
} Posting;

typedef VEC(Posting) Postings;

// A bucket holds the postings of a few words, in the order of their files.
struct WordIndex {
    Posting *postings;
    size_t *ends; // of each bucket
    size_t bucket_count;
};

static size_t bucket_of(const WordIndex *index, WordKey word) {
    return (size_t)((uint64_t)word * index->bucket_count >> 32);
}

const WordIndex *word_index_build(Arena *arena, const Spellings *files, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += files[i].words.len;
    WordIndex *index = NEW(arena, WordIndex);
    index->bucket_count = total / POSTINGS_PER_BUCKET + 1;
    index->postings = arena_alloc_raw(arena, total, sizeof(Posting));
    size_t *next = index->ends = NEW_ARRAY(arena, size_t, index->bucket_count + 1);
    for (size_t i = 0; i < count; i++)
        EACH (word, files[i].words)
            next[bucket_of(index, *word) + 1]++;
    for (size_t bucket = 1; bucket < index->bucket_count; bucket++)
        next[bucket] += next[bucket - 1];
    for (size_t i = 0; i < count; i++)
        EACH (word, files[i].words)
            index->postings[next[bucket_of(index, *word)]++] = (Posting){*word, (FileId)i};
    return index;
}

static Postings postings_near(const WordIndex *index, WordKey word) {
    size_t bucket = bucket_of(index, word), first = bucket ? index->ends[bucket - 1] : 0;
    return (Postings){.items = index->postings + first, .len = index->ends[bucket] - first};
}

FileIds word_index_files(Arena *arena, const WordIndex *index, WordKey word) {
    FileIds files = {0};
    Postings postings = postings_near(index, word);
    EACH (posting, postings)
        if (posting->word == word && (!files.len || files.items[files.len - 1] != posting->file))
            PUSH(arena, &files, posting->file);
    return files;
}

bool word_index_holds(const WordIndex *index, WordKey word, FileId file) {
    Postings postings = postings_near(index, word);
    COUNT_LEADING(at, posting, postings, posting->file < file);
    for (; at < postings.len && postings.items[at].file == file; at++)
        if (postings.items[at].word == word)
            return true;
    return false;
}
