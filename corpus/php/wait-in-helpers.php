<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

final class Desk
{
    public function __construct(private Client $client) {}

    public function title(array $request)
    {
        for ($n = 0; $n < 5; $n++) {
            try {
                return $this->client->chat()->create($request); // expect: sound
            } catch (ErrorException $e) {
                $this->recover($e, $n);
            }
        }
    }

    public function summary(array $request)
    {
        for ($n = 0; $n < 5; $n++) {
            try {
                return $this->client->chat()->create($request); // expect: info "up to 5 attempts"
            } catch (ErrorException $e) {
                $this->recover($e, level: 2);
            }
        }
    }

    private function recover(Throwable $cause, int $level): void
    {
        error_log($cause->getMessage());
        self::settle($level);
    }

    private static function settle(int $level): void
    {
        static::idle(min(30_000, 250 * 2 ** $level));
    }

    private static function idle(int $millis): void
    {
        usleep($millis * 1000);
    }
}
