<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

function askUser(string $text): array
{
    return ['model' => 'gpt-4o', 'messages' => [['role' => 'user', 'content' => $text]]];
}

function shouldRetry(int $attempts): bool
{
    return true;
}

function exponentialBackoff(int $attempt): void
{
    error_log("attempt $attempt");
}

function ollamaFallback(Client $client, string $text)
{
    for ($attempts = 0; shouldRetry($attempts); $attempts++) {
        try {
            return $client->chat()->create(askUser($text)); // expect: warning
        } catch (ErrorException) {
        }
    }
}

function retryForever(Client $client, array $request)
{
    for ($page = 0; $page < 3; $page++) {
        try {
            return $client->chat()->create($request); // expect: info "up to 3 attempts"
        } catch (ErrorException) {
            exponentialBackoff($page);
        }
    }
}
