<?php

use OpenAI\Client;
use OpenAI\Exceptions\ErrorException;

final class Desk
{
    private static int $faults = 0;

    public static function ask(Client $client, array $request)
    {
        try {
            return $client->chat()->create($request); // expect: info
        } catch (ErrorException $e) {
            if (self::$faults++ >= 3) {
                throw $e;
            }
            return static::ask($client, $request);
        }
    }
}
