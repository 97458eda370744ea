<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function ask(Client $client, array $request)
{
    start:
    $n = 0;
    try {
        return $client->chat()->create($request); // expect: warning
    } catch (ErrorException $e) {
        if (++$n < 3) {
            goto start;
        }
        throw $e;
    }
}
