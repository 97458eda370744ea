package com.example.desk

import com.openai.client.OpenAIClient
import com.openai.errors.RateLimitException
import com.openai.models.responses.Response
import com.openai.models.responses.ResponseCreateParams
import kotlinx.coroutines.delay

class Loops(private val client: OpenAIClient) {
    suspend fun endless(params: ResponseCreateParams): Response {
        while (true) {
            try {
                return client.responses().create(params) // expect: warning "no cap and no backoff"
            } catch (e: RateLimitException) {
                delay(1_000)
            }
        }
    }

    fun repeated(params: ResponseCreateParams): Response {
        repeat(3) {
            try {
                return client.responses().create(params) // expect: info "up to 3 attempts"
            } catch (e: RateLimitException) {
                println(e)
            }
        }
        error("no answer")
    }

    suspend fun overARange(params: ResponseCreateParams): Response? {
        for (attempt in 1..4) {
            try {
                return client.responses().create(params) // expect: sound
            } catch (e: RateLimitException) {
                delay(500L * attempt)
            }
        }
        return null
    }

    suspend fun oneBranchSkipsTheCount(params: ResponseCreateParams): Response {
        var failures = 0
        while (true) {
            try {
                return client.responses().create(params) // expect: warning "no cap and no backoff"
            } catch (e: Exception) {
                when (e) {
                    is RateLimitException -> delay(2_000)
                    else -> if (++failures > 3) throw e
                }
            }
        }
    }
}
