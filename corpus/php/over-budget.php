<?php

use Anthropic\Client;

function oneTooMany(array $messages) {
    $client = new Client();
    for ($attempt = 0; $attempt < 7; $attempt++) {
        try {
            return $client->messages->create(model: 'm', messages: $messages); // expect: sound expect: budget "= 21 requests"
        } catch (RateLimitException $e) {
            sleep(2 ** $attempt);
        }
    }
}

function justWithin(array $messages) {
    $client = new Client();
    for ($attempt = 0; $attempt < 6; $attempt++) {
        try {
            return $client->messages->create(model: 'm', messages: $messages); // expect: sound
        } catch (RateLimitException $e) {
            sleep(2 ** $attempt);
        }
    }
}
