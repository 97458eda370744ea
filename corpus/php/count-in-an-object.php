<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

final class Purse
{
    private int $receipts = 0;

    public function __construct(private int $coins) {}

    public function pay(): void
    {
        $this->coins--;
    }

    public function stamp(): void
    {
        $this->receipts++;
    }

    public function isSpent(): bool
    {
        return $this->coins <= 0;
    }
}

function title(Client $client, array $request)
{
    $purse = new Purse(4);
    while (!$purse->isSpent()) {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException) {
            $purse->pay();
        }
    }
}

function stepsAnotherField(Client $client, array $request)
{
    $purse = new Purse(4);
    while (!$purse->isSpent()) {
        try {
            return $client->chat()->create($request); // expect: warning
        } catch (ErrorException) {
            $purse->stamp();
        }
    }
}
