// From a word to the files that spell it. Once built, any thread may read it.
#ifndef PROGRAM_WORD_INDEX_H
#define PROGRAM_WORD_INDEX_H

#include "sieve/spellings.h"

// A file's place in its program, whose files are sorted by path.
typedef uint32_t FileId;
typedef VEC(FileId) FileIds;

typedef struct WordIndex WordIndex;

// Borrows nothing.
const WordIndex *word_index_build(Arena *arena, const Spellings *files, size_t count);

// The same index serves for other things that are numbered, such as the calls of one file.
typedef struct {
    WordKey word;
    FileId file;
} Posting;

typedef VEC(Posting) Postings;

// `postings` are in the order of their numbers.
const WordIndex *word_index_of(Arena *arena, Postings postings);

// In order: all, or those from `first` and before `end`.
FileIds word_index_between(Arena *arena, const WordIndex *index, WordKey word, FileId first,
                           FileId end);
FileIds word_index_files(Arena *arena, const WordIndex *index, WordKey word);
bool word_index_holds(const WordIndex *index, WordKey word, FileId file);

#endif
