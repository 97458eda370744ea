<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function ask(Client $client, array $request)
{
    $send = function () use (&$send, $client, $request) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException) {
            return $send();
        }
    };
    return $send();
}
