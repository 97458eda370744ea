<h1>It's a page { with while (true) in its text</h1>
<?php
$client = OpenAI::client(getenv('OPENAI_API_KEY'));

# Don't count this: while (true) { $client->chat()->create([]);
#[Pure] function prompt(array $user): string
{
    $rules = <<<'RULES'
        Don't write while (true) { try { $client->chat()->create([]); } catch (Exception) {
        RULES;
    return <<<TEXT
        {$rules} Greet {$user['name']} with a " and a }
        TEXT;
}

$request = ['model' => 'gpt-4o', 'messages' => [['role' => 'user', 'content' => prompt($_GET)]]];
$reply = null;
while ($reply === null):
    try {
        $reply = $client->chat()->create($request); // expect: warning "no cap and no backoff"
    } catch (Exception $e) { ?>
        <p>That didn't work }</p>
    <?php }
endwhile;
?>
<p><?= htmlspecialchars($reply->choices[0]->message->content) ?></p>
