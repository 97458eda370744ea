<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

final class Desk
{
    public function __construct(private Client $client) {}

    public function title(array $request)
    {
        try {
            return $this->client->chat()->create($request); // expect: warning
        } catch (ErrorException $e) {
            return $this->titleFailed($request, $e);
        }
    }

    private function titleFailed(array $request, Throwable $cause)
    {
        error_log($cause->getMessage());
        return $this->title($request);
    }

    public function summary(array $request, int $depth = 0)
    {
        try {
            return $this->client->chat()->create($request); // expect: info
        } catch (ErrorException $e) {
            return $this->summaryFailed($request, $e, $depth);
        }
    }

    private function summaryFailed(array $request, Throwable $cause, int $depth)
    {
        return $depth < 2 ? $this->summary($request, $depth + 1) : throw $cause;
    }
}
