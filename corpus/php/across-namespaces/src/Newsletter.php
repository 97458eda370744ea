<?php

namespace App;

use App\Llm\Writer as Author;

class Newsletter
{
    public function __construct(private Author $author, private Archive $archive) {}

    public function draft(string $brief): string
    {
        while (true) {
            try {
                return $this->author->write($brief); // expect: warning "no cap and no backoff"
            } catch (\Throwable $e) {
                sleep(1);
            }
        }
    }

    public function keep(string $text): void
    {
        while (true) {
            try {
                $this->archive->write($text);
                return;
            } catch (\Throwable $e) {
                sleep(1);
            }
        }
    }
}
