package com.example.util

import kotlinx.coroutines.delay

suspend fun <T> insist(times: Int = 3, block: suspend () -> T): T {
    for (n in 1 until times) {
        try {
            return block()
        } catch (e: Exception) {
            delay(1_000)
        }
    }
    return block()
}
