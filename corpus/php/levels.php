<?php

use OpenAI\Client;

function failure_moves_to_the_next_item(Client $client, array $requests): void
{
    foreach ($requests as $request) {
        while (true) {
            try {
                print_r($client->chat()->create($request));
                break;
            } catch (Exception $e) {
                continue 2;
            }
        }
    }
}

function success_moves_to_the_next_item(Client $client, array $requests): void
{
    foreach ($requests as $request) {
        while (true) {
            try {
                print_r($client->chat()->create($request)); // expect: warning "no cap and no backoff"
                continue 2;
            } catch (Exception $e) {
                error_log($e->getMessage());
            }
        }
    }
}

function switch_counts_as_a_level(Client $client, array $request)
{
    while (true) {
        try {
            return $client->chat()->create($request); // expect: warning "no cap and no backoff"
        } catch (Exception $e) {
            switch ($e->getCode()) {
                case 429:
                    continue 2;
            }
            throw $e;
        }
    }
}
