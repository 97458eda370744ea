import com.aallam.openai.client.OpenAI

suspend fun title(client: OpenAI, request: ChatCompletionRequest): ChatCompletion {
    var failures = 0
    while (true) {
        try {
            return client.chatCompletion(request) // expect: info "up to 3 attempts"
        } catch (e: Exception) {
            failures++
            check(failures < 3) { "giving up" }
        }
    }
}

suspend fun summary(client: OpenAI, request: ChatCompletionRequest): ChatCompletion {
    var failures = 0
    while (true) {
        try {
            return client.chatCompletion(request) // expect: info "up to 2 attempts"
        } catch (e: Exception) {
            if (++failures == 2) exitProcess(1)
        }
    }
}

suspend fun tags(client: OpenAI, request: ChatCompletionRequest): ChatCompletion {
    var failures = 0
    while (true) {
        try {
            return client.chatCompletion(request) // expect: info "up to 4 attempts"
        } catch (e: Exception) {
            if (++failures == 4) error("giving up")
        }
    }
}

suspend fun slug(client: OpenAI, request: ChatCompletionRequest): ChatCompletion {
    var failures = 0
    while (true) {
        try {
            return client.chatCompletion(request) // expect: warning
        } catch (e: Exception) {
            if (++failures == 4) log.error("still failing")
        }
    }
}

suspend fun caption(client: OpenAI, request: ChatCompletionRequest): ChatCompletion {
    for (attempt in 1..3) {
        try {
            return client.chatCompletion(request) // expect: sound
        } catch (e: BusyException) {
            e.hint?.let { delay(it) }
        }
    }
    error("giving up")
}
