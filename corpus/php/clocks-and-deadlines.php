<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function startedOnce(Client $client, array $request)
{
    $began = microtime(true);
    do {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException) {
        }
    } while (microtime(true) - $began < 60);
}

function startedAgain(Client $client, array $request)
{
    do {
        $began = microtime(true);
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException) {
        }
    } while (microtime(true) - $began < 60);
}

function insist(Client $client, array $request, int $end)
{
    while (time() < $end) {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException) {
            sleep(1);
        }
    }
}

function endedByTheCaller(Client $client, array $request)
{
    return insist($client, $request, time() + 60);
}
