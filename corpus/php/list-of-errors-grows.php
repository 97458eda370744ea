<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function ask(Client $client, array $request)
{
    $seen = [];
    while (count($seen) < 3) {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException $e) {
            $seen[] = $e;
        }
    }
}
