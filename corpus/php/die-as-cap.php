<?php
$client = OpenAI::client(getenv('OPENAI_API_KEY'));

$failures = 0;
while (true) {
    try {
        $reply = $client->chat()->create($request); // expect: info "up to 3 attempts"
        break;
    } catch (Exception $e) {
        if (++$failures >= 3) {
            die("giving up");
        }
    }
}
