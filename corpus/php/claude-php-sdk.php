<?php

use ClaudePhp\ClaudePhp;

function caption(ClaudePhp $client, array $messages)
{
    while (true) {
        try {
            return $client->messages()->create(['model' => 'claude-sonnet-4-5', 'messages' => $messages]); // expect: warning
        } catch (\Throwable $e) {
            sleep(1);
        }
    }
}
