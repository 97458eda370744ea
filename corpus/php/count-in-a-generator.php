<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function doubling(int $times): Generator
{
    for ($n = 0; $n < $times; $n++) {
        yield 2 ** $n;
    }
}

function level(): Generator
{
    while (true) {
        yield 2;
    }
}

function title(Client $client, array $request)
{
    foreach (doubling(5) as $seconds) {
        try {
            return $client->chat()->create($request); // expect: sound
        } catch (ErrorException) {
            sleep($seconds);
        }
    }
}

function summary(Client $client, array $request)
{
    foreach (level() as $seconds) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException) {
            sleep($seconds);
        }
    }
}
