package com.example.desk

import com.example.llm.Oracle
import com.example.util.insist
import java.io.File

class Desk(private val oracle: Oracle) {
    suspend fun withDefaults(question: String) = insist { oracle.consult(question) } // expect: info

    suspend fun unlimited(question: String) = insist(times = Int.MAX_VALUE) { oracle.consult(question) } // expect: warning "no cap and no backoff"

    suspend fun nothingPaid(file: File) = insist { file.readText() }
}
