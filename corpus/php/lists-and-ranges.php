<?php
function title(OpenAI\Client $client, array $request)
{
    foreach (range(1, 4) as $attempt) {
        try {
            return $client->chat()->create($request); // expect: info "up to 4 attempts"
        } catch (Exception $e) {
            sleep(1);
        }
    }
}

function summary(OpenAI\Client $client, array $request, array $pauses)
{
    while (true) {
        try {
            return $client->chat()->create($request); // expect: sound
        } catch (Exception $e) {
            if (empty($pauses)) {
                throw $e;
            }
            $pause = array_shift($pauses);
            sleep($pause);
        }
    }
}
