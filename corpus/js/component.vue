<template>
  <p v-if="count < 3">Don't close this tab: {{ summary }}</p>
  <pre>while (true) { try { await openai.responses.create({}) } catch {} }</pre>
</template>

<script setup lang="ts">
import OpenAI from "openai";
import { ref } from "vue";

const openai = new OpenAI();
const summary = ref("");

async function summarize(input: string) {
  while (true) {
    try {
      summary.value = (await openai.responses.create({ model: "gpt-4o", input })).output_text; // expect: warning "no cap and no backoff"
      return;
    } catch (error) {
      console.error(error);
    }
  }
}

async function summarizeEach(pages: string[]) {
  for (const input of pages) {
    try {
      summary.value += (await openai.responses.create({ model: "gpt-4o", input })).output_text;
    } catch (error) {
      console.error(error);
    }
  }
}
</script>

<style scoped>
p::after { content: "'"; }
</style>
