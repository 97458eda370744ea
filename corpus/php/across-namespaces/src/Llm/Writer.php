<?php

namespace App\Llm;

interface Writer
{
    public function write(string $brief): string;
}
