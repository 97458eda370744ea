<?php

class Wire
{
    public function __construct(private string $base) {}

    public function post(string $path, array $fields)
    {
        $handle = curl_init($this->base . $path);
        curl_setopt($handle, CURLOPT_POSTFIELDS, json_encode($fields));
        return curl_exec($handle) ?: throw new RuntimeException('no reply');
    }
}

function embed(string $text)
{
    $wire = new Wire('https://api.openai.com/v1/');
    while (true) {
        try {
            return $wire->post('embeddings', ['model' => 'small', 'input' => $text]); // expect: warning
        } catch (RuntimeException $error) {
            sleep(1);
        }
    }
}
