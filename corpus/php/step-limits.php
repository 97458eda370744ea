<?php

use Anthropic\Client;

function untilItStops(array $messages) {
    $client = new Client();
    while (true) {
        $reply = $client->messages->create(model: 'm', messages: $messages); // expect: agent
        if ($reply->stopReason !== 'tool_use') {
            return $reply;
        }
        $messages[] = runTools($reply->content);
    }
}

function counted(array $messages) {
    $client = new Client();
    for ($turn = 0; $turn < 12; $turn++) {
        $reply = $client->messages->create(model: 'm', messages: $messages);
        if ($reply->stopReason !== 'tool_use') {
            return $reply;
        }
        $messages[] = runTools($reply->content);
    }
}
