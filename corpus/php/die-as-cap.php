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

function title(OpenAI\Client $client, array $request)
{
    static $failures = 0;
    try {
        return $client->chat()->create($request); // expect: info
    } catch (Exception $e) {
        throw_if(++$failures >= 3, $e);
        return title($client, $request);
    }
}
