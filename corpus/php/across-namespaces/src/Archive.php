<?php

namespace App;

class Archive
{
    public function write(string $text): void
    {
        (new \SplFileObject('archive.txt', 'a'))->fwrite($text);
    }
}
