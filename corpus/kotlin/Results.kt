package com.example.desk

import dev.langchain4j.model.openai.OpenAiChatModel
import kotlinx.coroutines.delay

private val model = OpenAiChatModel.builder().modelName("gpt-4o").build()

fun untilSuccess(prompt: String): String {
    while (true) {
        val result = runCatching { model.chat(prompt) } // expect: warning "no cap and no backoff"
        if (result.isSuccess) return result.getOrThrow()
    }
}

suspend fun onSuccess(prompt: String): String? {
    repeat(4) { attempt ->
        runCatching { model.chat(prompt) } // expect: sound
            .onSuccess { return it }
            .onFailure { delay(250L shl attempt) }
    }
    return null
}

fun bottomless(prompt: String): String =
    try {
        model.chat(prompt) // expect: warning "no cap and no backoff"
    } catch (e: RuntimeException) {
        bottomless(prompt)
    }

fun bounded(prompt: String, left: Int = 2): String =
    try {
        model.chat(prompt) // expect: info
    } catch (e: RuntimeException) {
        if (left > 0) bounded(prompt, left = left - 1) else throw e
    }

fun once(prompt: String): String? = runCatching { model.chat(prompt) }.getOrNull()
