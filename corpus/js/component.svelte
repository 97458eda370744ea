<script context="module">
  const ENDPOINT = "https://api.openai.com/v1/chat/completions";
</script>

<script>
  export let body;
  let answer;

  async function ask() {
    for (let n = 0; n < 3; n++) {
      const response = await fetch(ENDPOINT, { method: "POST", body }); // expect: info "up to 3 attempts"
      if (response.ok) return (answer = await response.json());
    }
  }

  async function save() {
    for (let n = 0; n < 3; n++) {
      const response = await fetch("/api/answers", { method: "POST", body: JSON.stringify(answer) });
      if (response.ok) return;
    }
  }
</script>

{#if answer}
  <button on:click={save}>It's good</button>
{:else}
  <button on:click={ask}>Ask</button>
{/if}
