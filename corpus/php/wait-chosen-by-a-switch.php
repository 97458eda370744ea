<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function ask(Client $client, array $request)
{
    for ($n = 0; ; $n++) {
        try {
            return $client->chat()->create($request); // expect: sound
        } catch (ErrorException $e) {
            sleep(match ($n) { 0 => 1, 1 => 4, 2 => 16, default => throw $e });
        }
    }
}
