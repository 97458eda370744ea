<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function review(Throwable $cause, int &$n): void
{
    if (++$n >= 4) {
        throw $cause;
    }
}

function reviewACopy(Throwable $cause, int $n): void
{
    if (++$n >= 4) {
        throw $cause;
    }
}

function title(Client $client, array $request)
{
    $n = 0;
    while (true) {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException $e) {
            review($e, $n);
        }
    }
}

function summary(Client $client, array $request)
{
    $n = 0;
    while (true) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException $e) {
            reviewACopy($e, $n);
        }
    }
}
