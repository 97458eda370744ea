package com.example.desk

import dev.langchain4j.model.openai.OpenAiChatModel
import java.io.File
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.retry

class Flows(private val model: OpenAiChatModel) {
    fun endless(prompt: String) = flow { emit(model.chat(prompt)) }.retry() // expect: warning "no cap and no backoff"

    fun filteredOnly(prompt: String) = flow { emit(model.chat(prompt)) }.retry { it is RuntimeException } // expect: warning "no cap and no backoff"

    fun counted(prompt: String) = flow { emit(model.chat(prompt)) }.retry(2) // expect: info "up to 3 attempts"

    fun once(prompt: String) = flow { emit(model.chat(prompt)) }

    fun nothingPaid(file: File) = flow { emit(file.readText()) }.retry()
}
