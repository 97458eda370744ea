<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;
use OpenAI\Exceptions\TransporterException;

final class Summaries
{
    private const MAX_ATTEMPTS = 3;

    public function __construct(private Client $client) {}

    public function endless(array $request)
    {
        while (true) {
            try {
                return $this->client->chat()->create($request); // expect: warning "no cap and no backoff"
            } catch (ErrorException | TransporterException $e) {
                sleep(2);
            }
        }
    }

    public function counted(array $request)
    {
        for ($n = 0; $n < self::MAX_ATTEMPTS; $n++) {
            try {
                return $this->client->chat()->create($request); // expect: info "up to 3 attempts"
            } catch (ErrorException) {
                usleep(500000);
            }
        }
    }

    public function sound(array $request)
    {
        $attempt = 0;
        do {
            try {
                return $this->client->chat()->create($request); // expect: sound
            } catch (ErrorException $e) {
                sleep(2 ** $attempt);
            }
        } while (++$attempt < self::MAX_ATTEMPTS);
        throw $e;
    }

    public function bottomless(array $request)
    {
        try {
            return $this->client->chat()->create($request); // expect: warning "no cap and no backoff"
        } catch (ErrorException) {
            return $this->bottomless($request);
        }
    }
}
