<?php

namespace App\Services;

use Illuminate\Support\Facades\Http;
use OpenAI\Laravel\Facades\OpenAI;

class Captions
{
    private const ENDPOINT = 'https://api.openai.com/v1/chat/completions';

    public function levelWait(array $request)
    {
        return retry(3, fn () => OpenAI::chat()->create($request), 100); // expect: info "up to 3 attempts"
    }

    public function growingWait(array $request)
    {
        return retry(5, function () use ($request) { // expect: sound
            return OpenAI::chat()->create($request);
        }, fn (int $attempt) => $attempt * 200);
    }

    public function unlimited(array $request)
    {
        return retry(PHP_INT_MAX, fn () => OpenAI::chat()->create($request)); // expect: warning "no cap and no backoff"
    }

    public function overHttp(array $request)
    {
        return Http::retry(4, 250)->post(self::ENDPOINT, $request); // expect: info "up to 4 attempts"
    }

    public function overHttpOnce(array $request)
    {
        return Http::timeout(30)->post(self::ENDPOINT, $request);
    }

    public function anotherHost(array $event)
    {
        return Http::retry(4, 250)->post('https://hooks.example.com/events', $event);
    }
}
