<?php

const CHAT_URL = 'https://api.deepseek.com/chat/completions';

function complete(string $body): string
{
    $handle = curl_init(CHAT_URL);
    curl_setopt($handle, CURLOPT_POSTFIELDS, $body);
    curl_setopt($handle, CURLOPT_RETURNTRANSFER, true);
    do {
        $answer = curl_exec($handle); // expect: warning "no cap and no backoff"
    } while ($answer === false);
    return $answer;
}

function download(): string
{
    $handle = curl_init('https://files.example.com/prompts.json');
    curl_setopt($handle, CURLOPT_RETURNTRANSFER, true);
    do {
        $prompts = curl_exec($handle);
    } while ($prompts === false);
    return $prompts;
}
