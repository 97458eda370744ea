<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function title(Client $client, array $request)
{
    $n = 0;
    $note = function () use (&$n) {
        $n++;
    };
    while ($n < 3) {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException) {
            $note();
        }
    }
}

// The closure steps its own copy.
function summary(Client $client, array $request)
{
    $n = 0;
    $note = function () use ($n) {
        $n++;
    };
    while ($n < 3) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException) {
            $note();
        }
    }
}

// A variable belongs to the function, so both loops share one.
function tags(Client $client, array $request)
{
    for ($i = 0; $i < 5; $i++) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException $e) {
            for ($i = 0; $i < 2; $i++) {
                error_log($e->getMessage());
            }
        }
    }
}
