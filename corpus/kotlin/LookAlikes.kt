package com.example.desk

import dev.langchain4j.model.openai.OpenAiChatModel

class LookAlikes(private val model: OpenAiChatModel) {
    fun batch(reviews: List<String>) {
        for (review in reviews) {
            val label = runCatching { model.chat(review) }.getOrNull() ?: continue
            println(label)
        }
    }

    fun chat() {
        while (true) {
            val line = readlnOrNull() ?: break
            try {
                println(model.chat(line))
            } catch (e: RuntimeException) {
                println(e.message)
            }
        }
    }

    fun drafts(brief: String) {
        repeat(3) { println(model.chat(brief)) }
    }
}
