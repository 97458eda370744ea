package com.example.desk

import dev.langchain4j.model.openai.OpenAiChatModel

/* An older version: /* nested */
fun old(model: OpenAiChatModel) { while (true) { try { model.chat("hi"); return } catch (e: Exception) {} } }
*/

fun `ask until it's done`(model: OpenAiChatModel, names: List<String>): String {
    val greeting = "Greet ${names.joinToString { "\"${it.trim('}')}\"" }} for \$5"
    val prompt = """
        $greeting in C:\ and reply as {"text": "${names.first()}""""
    while (true) {
        try {
            return model // expect: warning "no cap and no backoff"
                .chat(prompt)
        } catch (e: Exception) {
            names.forEach { if (it.isEmpty()) return@forEach }
        }
    }
}
