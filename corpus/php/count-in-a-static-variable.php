<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function ask(Client $client, array $request)
{
    static $n = 0;
    try {
        return $client->chat()->create($request); // expect: info
    } catch (ErrorException $e) {
        if (++$n >= 3) {
            throw $e;
        }
        return ask($client, $request);
    }
}

function askWithALocal(Client $client, array $request)
{
    $n = 0;
    try {
        return $client->chat()->create($request); // expect: warning
    } catch (ErrorException $e) {
        if (++$n >= 3) {
            throw $e;
        }
        return askWithALocal($client, $request);
    }
}
