<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function ask(Client $client, array $request)
{
    $spans = [1, 4, 16];
    while (true) {
        try {
            return $client->chat()->create($request); // expect: sound
        } catch (ErrorException $e) {
            sleep(array_shift($spans) ?? throw $e);
        }
    }
}
