<?php

namespace App\Llm;

use OpenAI\Client;

class HostedWriter implements Writer
{
    public function __construct(private readonly Client $client) {}

    public function write(string $brief): string
    {
        return $this->client->responses()->create(['model' => 'gpt-4o', 'input' => $brief])->outputText;
    }
}
