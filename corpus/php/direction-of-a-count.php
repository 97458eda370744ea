<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function towards(Client $client, array $request)
{
    for ($left = 3; $left > 0; $left--) {
        try {
            return $client->chat()->create($request); // expect: info "up to 3 attempts"
        } catch (ErrorException) {
        }
    }
}

function away(Client $client, array $request)
{
    for ($left = 3; $left > 0; $left++) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException) {
        }
    }
}

function limitKeepsPace(Client $client, array $request)
{
    for ($made = 0, $most = 3; $made < $most; $made++) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException) {
            $most++;
        }
    }
}
