<?php

class Desk
{
    private function nextModel(): bool
    {
        if ($this->position + 1 >= count($this->models)) {
            return false;
        }
        $this->position++;
        return true;
    }

    public function answer(\OpenAI\Client $client, array $messages)
    {
        while (true) {
            try {
                return $client->chat()->create(['model' => $this->models[$this->position], 'messages' => $messages]);
            } catch (\Throwable $problem) {
                if (! $this->nextModel()) {
                    throw $problem;
                }
            }
        }
    }
}
