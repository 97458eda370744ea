<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function eitherEndsIt(Client $client, array $request)
{
    for ($n = 1; ; $n++) {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException $e) {
            if ($e->getStatusCode() !== 429 or $n >= 3) {
                throw $e;
            }
            usleep((1 << 3) * 250_000);
        }
    }
}

function onlyBothEndIt(Client $client, array $request)
{
    for ($n = 1; ; $n++) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException $e) {
            if ($e->getStatusCode() !== 429 and $n >= 3) {
                throw $e;
            }
        }
    }
}
