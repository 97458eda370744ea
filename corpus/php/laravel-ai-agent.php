<?php

use Laravel\Ai\Contracts\Agent;

function caption(Agent $agent, string $text)
{
    while (true) {
        try {
            return $agent->prompt($text); // expect: warning
        } catch (\Exception $e) {
            sleep(1);
        }
    }
}
